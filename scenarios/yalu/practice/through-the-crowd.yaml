format: 1
game: yalu
title: Through the crowd
prompt: Two divisions fill the only pass. Get the US 25th to **0503**, and end the phase with nobody neutralized.
turn: 7
side: UN
phase: movement
phases: 1
map:
  corners: [0101, 0705]
  terrain: {sea: [0401, 0402, 0404, 0405], rough: [0101, 0201, 0701]}
units:
  - {id: US25, side: UN, nation: US, hex: 0303, cf: 10}
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10}
  - {id: US3, side: UN, nation: US, hex: 0403, cf: 10}
exercise:
  goal:
    - {ask: unit, unit: US25, expect: {hex: 0503, neutralized: false}}
  solution: [{do: move, units: [US25], hexes: [0403, 0503]}]
  rules: [7.2.6]
  hints:
    - When is the UN limit checked?
  wrong:
    - play: [{do: move, units: [US25], hexes: [0403]}, done]
      because: It may pass through, but the limit is back when the phase ends (7.2.6).
