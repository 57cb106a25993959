format: 1
game: korea95
title: Two pockets
prompt: You are the South, and both divisions are cut off. Get **both** supplied in this Movement Phase.
side: South
phase: movement
phases: 1
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
  terrain: {mountain: [4211, 4212, 4213, 4215, 4216, 4217, 4218, 4311, 4312, 4313, 4315, 4316, 4317, 4318]}
units:
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4412, cf: 11, ma: 12}
  - {id: 2 ROK, side: South, type: semi-motorized, hex: 4417, cf: 11, ma: 12}
  - {id: 1 Avn, side: South, type: helicopter, size: brigade, hex: 4014, cf: 6, ma: 13}
  - {id: 4 Inf, side: North, type: infantry, hex: 4214, cf: 5, ma: 6}
  - {id: 5 Inf, side: North, type: infantry, hex: 4114, cf: 5, ma: 6}
exercise:
  goal: [{ask: supply, unit: 1 ROK, expect: {supplied: true}}, {ask: supply, unit: 2 ROK, expect: {supplied: true}}]
  solution: [{do: air-supply, hexes: [4412]}, {do: move, units: [1 Avn], hexes: [4015, 4115, 4216, 4316, 4417]}]
  rules: [6.41, 6.42]
  explain: Air supply feeds one stack, and the helicopter feeds the other.
  hints:
    - Air supply serves only one stack a turn. What else can bring supplies?
  wrong:
    - play: [{do: air-supply, hexes: [4412]}]
      because: That feeds 1 ROK. The other division needs something else.
