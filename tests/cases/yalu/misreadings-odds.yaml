format: 1
game: yalu
title: Strengths and columns
turn: 7
map: {corners: [0101, 1304]}
units:
  - {id: a, side: Communist, nation: PVA, hex: 0101, cf: 14}
  - {id: x, side: UN, nation: US, hex: 0102, cf: 5}
  - {id: x2, side: UN, nation: US, hex: 0102, cf: 2}
  - {id: b, side: Communist, nation: PVA, hex: 0501, cf: 6}
  - {id: y, side: UN, nation: US, hex: 0502, cf: 4}
  - {id: c, side: Communist, nation: PVA, hex: 0901, cf: 5, isolated: true}
  - {id: z, side: UN, nation: US, hex: 0902, cf: 4, type: marine}
  - {id: d, side: Communist, nation: PVA, hex: 1301, cf: 5}
  - {id: w, side: UN, nation: US, hex: 1302, cf: 4, type: marine}
questions:
  - {ask: attack, attackers: [a], targets: [0102], defenders: [x], expect: {defence: 5, column: 2:1}}
  - {ask: attack, attackers: [a], targets: [0102], defenders: [x2], expect: {odds: 7:1, column: 6:1}}
  - {ask: attack, attackers: [b], targets: [0502], expect: {column: 3:2}}
  - {ask: attack, attackers: [c], targets: [0902], expect: {attack: 5/2}}
  - {ask: attack, attackers: [z], targets: [0901], kind: defensive-fire, expect: {defence: 5/2}}
  - {ask: attack, attackers: [b], targets: [0502], kind: unsupplied, expect: {attack: 3}}
  - {ask: attack, attackers: [c], targets: [0902], kind: unsupplied, expect: {attack: 5/4}}
  - {ask: attack, attackers: [w], targets: [1301], kind: defensive-fire, against: human-wave, expect: {legal: true, defence: 5}}
  - {ask: attack, attackers: [y], targets: [0501], kind: defensive-fire, against: human-wave, expect: {legal: false}}
