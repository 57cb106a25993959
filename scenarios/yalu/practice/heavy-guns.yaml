format: 1
game: yalu
title: Four points of shells
prompt: The Communists add 4 ASP of artillery to a supplied attack on clear ground. What is added to the roll? Give a minus sign if it is taken off.
turn: 7
side: Communist
phase: designation
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
questions:
  - {ask: attack, attackers: [112, 113], targets: [0403], artillery: 4, expect: {drm: -2}}
exercise:
  key: drm
  rules: [11.5.3]
  hints:
    - The price is in pairs.
  wrong:
    - answer: -4
      because: It takes 2 ASP for each 1 off the roll (11.5.3).
    - answer: 2
      because: Artillery lowers the roll, which helps the firer (11.5.3).
