format: 1
game: yalu
title: Clear the way
prompt: Get NK5 to **0703**, and end with all three Chinese divisions together in **0503**.
side: Communist
phase: movement
phases: 1
map:
  corners: [0101, 0805]
  terrain: {sea: [0401, 0402, 0404, 0405, 0501, 0502, 0504, 0505, 0301, 0605], rough: [0101, 0201, 0105, 0801]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: NK5, side: Communist, nation: NKPA, hex: 0203, cf: 2}
exercise:
  goal:
    - {ask: unit, unit: NK5, expect: {hex: 0703}}
    - {ask: hex, hex: 0503, expect: {units: 3}}
  solution:
    - {do: move, units: [NK5], hexes: [0304, 0403, 0503, 0603, 0703]}
    - {do: move, units: [112, 113, 114], hexes: [0403, 0503]}
  rules: [7.1.2]
  explain: With Communist stacks, the order of moves is half the plan.
  hints:
    - NK5 can never enter a hex that holds three divisions.
    - Send NK5 first, round by 0304.
  wrong:
    - play: [{do: move, units: [112, 113, 114], hexes: [0403, 0503]}, {do: move, units: [NK5], hexes: [0304, 0403, 0503, 0603, 0703]}]
      because: The army now plugs the neck, and NK5 cannot get through it.
