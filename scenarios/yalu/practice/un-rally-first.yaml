format: 1
game: yalu
title: Markers before marches
prompt: Have the 9th **regrouping**, and the Turks in **0403** to cover it.
turn: 7
side: UN
phase: movement
phases: 1
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0504, cf: 3, neutralized: true}
  - {id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0603, cf: 3}
  - {id: 112, side: Communist, nation: PVA, hex: 0201, cf: 5, army: 38}
exercise:
  goal:
    - {ask: unit, unit: 9/2, expect: {regrouping: true}}
    - {ask: unit, unit: Turks, expect: {hex: 0403}}
  solution: [{do: regroup, units: [9/2]}, {do: move, units: [Turks], hexes: [0503, 0403]}]
  rules: [9.3.1, 9.3]
  hints:
    - The order matters.
  wrong:
    - play: [{do: move, units: [Turks], hexes: [0503, 0403]}, {do: regroup, units: [9/2]}]
      because: Regroup markers go on before any unit moves (9.3.1).
