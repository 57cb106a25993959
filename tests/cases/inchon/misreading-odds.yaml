format: 1
game: inchon
title: Halving, rounding, shifting and the die modifier
map:
  terrain: {urban: [0202]}
  hexsides: {minor-river: [0801/0802]}
markers: {ip: [0502]}
units:
  - {id: a, side: UN, hex: 0201, cf: 10, pr: 5}
  - {id: b, side: UN, hex: 0201, cf: 10, pr: 3}
  - {id: w, side: NKPA, hex: 0202, cf: 2, pr: 3}
  - {id: c, side: UN, hex: 0501, cf: 5, oos: 1}
  - {id: d, side: UN, hex: 0501, cf: 5, oos: 1}
  - {id: x, side: NKPA, hex: 0502, cf: 5, oos: 1}
  - {id: y, side: NKPA, hex: 0502, cf: 4, oos: 1}
  - {id: e, side: UN, hex: 0801, cf: 7, pr: 3}
  - {id: tank, side: UN, type: armor, hex: 0701, cf: 3, pr: 3}
  - {id: z, side: NKPA, hex: 0802, cf: 5, pr: 3}
questions:
  - {ask: attack, attackers: [a, b], targets: [0202], expect: {column: 7:1, drm: -2}} # 10:1, 8:1, 7:1; 3 - 5
  - {ask: attack, attackers: [a], targets: [0202], expect: {column: 3:1}} # 10.19.2's example
  - {ask: attack, attackers: [c, d], targets: [0502], expect: {attack: 5, defence: 11, column: 1:3}} # 6.7B, 6.8B, 13.2A
  - {ask: attack, attackers: [c], targets: [0502], expect: {attack: 2}} # 6.8A's example
  - {ask: attack, attackers: [e, tank], targets: [0802], expect: {column: 2:1, drm: 0}} # 10.19.5, 10.21A
