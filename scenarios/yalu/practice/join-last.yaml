format: 1
game: yalu
title: March first, or join first?
prompt: End the phase with the whole **US 2nd Division** in **0503**.
turn: 7
side: UN
phase: movement
phases: 1
breakdown: [{id: US2, size: division, cf: 10}, {id: 9/2, size: regiment, cf: 3, parent: US2}, {id: 23/2, size: regiment, cf: 3, parent: US2}, {id: 38/2, size: regiment, cf: 3, parent: US2}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0303, cf: 3}
  - {id: 23/2, side: UN, nation: US, size: regiment, hex: 0303, cf: 3}
  - {id: 38/2, side: UN, nation: US, size: regiment, hex: 0303, cf: 3}
exercise:
  goal:
    - {ask: hex, hex: 0503, expect: {units: 1}}
    - {ask: unit, unit: 9/2, expect: {on-map: false}}
  solution: [{do: move, units: [9/2, 23/2, 38/2], hexes: [0403, 0503]}, {do: recombine, units: [9/2, 23/2, 38/2]}]
  rules: [9.3.4.2]
  hints:
    - One of the two steps ends all movement.
  wrong:
    - play: [{do: recombine, units: [9/2, 23/2, 38/2]}]
      because: A recombined unit cannot move, so march first (9.3.4.2).
