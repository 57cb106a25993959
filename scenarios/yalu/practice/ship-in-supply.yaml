format: 1
game: yalu
title: Off a hostile shore
prompt: The Chinese hold the shore, and the UN has no port. Is the cruiser in supply in the UN Morale Phase?
turn: 7
side: UN
phase: morale
map:
  corners: [0101, 0705]
  terrain: {sea: [0601-0705], rough: [0101, 0201, 0202]}
units:
  - {id: CA, side: UN, nation: US, type: ca, hex: 0603, cf: 2}
  - {id: 79, side: Communist, nation: PVA, hex: 0503, cf: 4, army: 27}
  - {id: 80, side: Communist, nation: PVA, hex: 0504, cf: 4, army: 27}
questions:
  - {ask: supply, unit: CA, expect: {supplied: true}}
exercise:
  key: supplied
  rules: [5.3.1, 5.3]
  hints:
    - Not every UN unit has to trace a line.
  wrong:
    - answer: false
      because: Ships and aircraft are always in supply (5.3.1).
