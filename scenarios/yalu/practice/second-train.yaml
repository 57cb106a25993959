format: 1
game: yalu
title: Room on the train
prompt: One Chinese division has gone by rail this turn. May the 113th ride to 0603 as well?
turn: 7
side: Communist
phase: movement
railed: 9
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
  routes: {rail: [[0103, 0203, 0303, 0403, 0503, 0603, 0703]]}
units:
  - {id: 113, side: Communist, nation: PVA, hex: 0103, cf: 5, army: 38}
  - {id: 112, side: Communist, nation: PVA, hex: 0703, cf: 5, army: 38, moved: true}
questions:
  - {ask: rail, unit: 113, hex: 0603, expect: {legal: true}}
exercise:
  key: legal
  rules: [9.2.2.4]
  hints:
    - There is a limit for each turn.
  wrong:
    - answer: false
      because: Two divisions may ride in a turn (9.2.2.4).
