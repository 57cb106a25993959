format: 1
game: yalu
title: First things first
prompt: Have the 112th **regrouping**, and the 113th in **0403**.
turn: 7
side: Communist
phase: movement
phases: 1
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38, neutralized: true}
  - {id: 113, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0605, cf: 10}
exercise:
  goal:
    - {ask: unit, unit: 112, expect: {regrouping: true}}
    - {ask: unit, unit: 113, expect: {hex: 0403}}
  solution: [{do: regroup, units: [112]}, {do: move, units: [113], hexes: [0303, 0403]}]
  rules: [9.2.1, 9.2]
  hints:
    - One of the two must be done before anything moves.
  wrong:
    - play: [{do: move, units: [113], hexes: [0303, 0403]}, {do: regroup, units: [112]}]
      because: Regrouping is declared before any unit moves (9.2.1).
