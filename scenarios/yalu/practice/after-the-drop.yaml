format: 1
game: yalu
title: Behind the lines
prompt: The 187th dropped into 0202 this turn, and has no line to any source. Is it in supply in this Morale Phase?
turn: 7
side: UN
phase: morale
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 187, side: UN, nation: US, type: airborne, size: regiment, hex: 0202, cf: 3, dropped: true}
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0404, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0204, cf: 5, army: 38}
questions:
  - {ask: supply, unit: 187, expect: {supplied: true}}
exercise:
  key: supplied
  rules: [9.3.7.2]
  hints:
    - It brought something with it.
  wrong:
    - answer: false
      because: It is in supply on the turn of its drop, wherever it lands (9.3.7.2).
