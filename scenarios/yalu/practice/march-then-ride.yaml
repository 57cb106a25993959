format: 1
game: yalu
title: March, then board
prompt: The US 3rd has marched 4 of its <counter US3 ma=6> MP to reach the railroad. May it ride on to 0703 this turn?
turn: 7
side: UN
phase: movement
moving: [US3]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
  routes: {rail: [[0103, 0203, 0303, 0403, 0503, 0603, 0703]]}
units:
  - {id: US3, side: UN, nation: US, hex: 0203, cf: 10, moved: true, spent: 4}
questions:
  - {ask: rail, unit: US3, hex: 0703, expect: {legal: true}}
exercise:
  key: legal
  rules: [9.3.2.1, 9.3.2]
  hints:
    - What does it cost a UN unit to board?
  wrong:
    - answer: false
      because: A UN unit may march to the line, and needs 2 MP to board (9.3.2.1).
