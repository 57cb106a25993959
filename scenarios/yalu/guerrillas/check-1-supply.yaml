format: 1
game: yalu
title: Behind the Marines
prompt: Two guerrillas hold the only way out of this peninsula. Can the Marines trace supply?
turn: 7
map:
  corners: [0101, 0705]
  terrain: {sea: [0101-0701, 0402-0702, 0404-0704, 0105-0705], mountain: [0403, 0503], rough: [0303, 0102]}
  routes: {road: [[0203, 0303, 0403, 0503, 0603, 0703]]}
units:
  - {id: 1Mar, side: UN, nation: US, type: marine, hex: 0203, cf: 12}
  - {id: G1, side: Communist, nation: NKPA, type: guerrilla, hex: 0503}
  - {id: G2, side: Communist, nation: NKPA, type: guerrilla, hex: 0503}
questions:
  - {ask: supply, unit: 1Mar, expect: {supplied: true}}
exercise:
  key: supplied
  rules: [16.1]
  explain: The line runs straight through them.
  hints:
    - Do guerrillas count as enemy units for supply?
  wrong:
    - answer: false
      because: Guerrillas block no supply line, even in their own hex (16.1).
