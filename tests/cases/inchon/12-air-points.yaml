format: 1
game: inchon
title: The UN alone has air points, 20 a turn, for attack or defence
map:
  corners: [0101, 0104]
units:
  - {id: a, side: UN, type: infantry, hex: 0102, cf: 4, pr: 3, ma: 8}
  - {id: x, side: NKPA, type: infantry, hex: 0103, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: air, expect: {left: 20, next-turn: 20, cites: [12.3, 12.3E]}}
  - {ask: attack, attackers: [a], targets: [0103], air: 20, expect: {legal: true, attack: 24, cites: [12.2A, 11.6]}}
  - {ask: attack, attackers: [a], targets: [0103], air: 21, expect: {legal: false, cites: 12.2C}}
  - {ask: attack, attackers: [x], targets: [0102], defence-air: 5, expect: {legal: true, defence: 9, odds: 1:3}}
  - {ask: attack, attackers: [x], targets: [0102], air: 1, expect: {legal: false, cites: 12.1A}}
  - {ask: attack, attackers: [a], targets: [0103], defence-air: 1, expect: {legal: false, cites: 12.1A}}
