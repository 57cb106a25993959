format: 1
game: korea95
title: React
prompt: You are the South, in the **Reaction Phase**. The North is about to attack 31R. Get help into its hex, **4214**.
phase: reaction
phases: 1
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 5 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 31R, side: South, type: semi-motorized, hex: 4214, cf: 8, ma: 12, reserve: true}
  - {id: 1 Armd, side: South, type: armor, size: brigade, hex: 4114, cf: 4, ma: 16}
  - {id: 1 Avn, side: South, type: helicopter, size: brigade, hex: 4016, cf: 6, ma: 13}
exercise:
  goal: [{ask: hex, hex: 4214, expect: {units: 2}}]
  solution: [{do: move, units: [1 Avn], hexes: [4115, 4215, 4214]}]
  rules: [3]
  explain: The tanks were nearer, but only helicopters move in the Reaction Phase.
  hints:
    - Only one kind of unit can move in the North's player turn.
  wrong:
    - play: [{do: move, units: [1 Armd], hexes: [4214]}]
      because: Ground units wait for the South's own Movement Phase.
