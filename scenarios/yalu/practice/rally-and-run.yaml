format: 1
game: yalu
title: Rally, or run?
prompt: The 9th has been marked to regroup. May it move one hex, out of the Chinese zone?
turn: 7
side: UN
phase: movement
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3, neutralized: true, regrouping: true}
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
questions:
  - {ask: move, unit: 9/2, path: [0404], expect: {legal: false}}
exercise:
  key: legal
  rules: [15.4.1]
  hints:
    - What does a regrouping unit give up?
  wrong:
    - answer: true
      because: A regrouping unit neither moves nor attacks (15.4.1).
