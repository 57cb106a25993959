format: 1
game: yalu
title: Missed the train
prompt: The 112th has just marched one hex onto the railroad. May it ride on to 0703 this turn?
turn: 7
side: Communist
phase: movement
moving: [112]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
  routes: {rail: [[0103, 0203, 0303, 0403, 0503, 0603, 0703]]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0203, cf: 5, army: 38, moved: true, spent: 1}
questions:
  - {ask: rail, unit: 112, hex: 0703, expect: {legal: false}}
exercise:
  key: legal
  rules: [9.2.2.1, 9.2.2]
  hints:
    - The two sides board differently.
  wrong:
    - answer: true
      because: A Communist unit must begin the phase on the line (9.2.2.1).
