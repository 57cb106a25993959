format: 1
game: inchon
title: On turn 1 every battle shifts a column toward the UN
map:
  corners: [0101, 0104]
turn: 1
units:
  - {id: a, side: UN, type: marine, hex: 0102, cf: 4, pr: 3, ma: 10}
  - {id: x, side: NKPA, type: infantry, hex: 0103, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [a], targets: [0103], expect: {odds: 1:1, column: 2:1, cites: 10.22}}
  - {ask: attack, attackers: [x], targets: [0102], expect: {odds: 1:1, column: 1:2, cites: 10.22}}
