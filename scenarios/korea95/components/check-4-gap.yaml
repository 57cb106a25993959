format: 1
game: korea95
title: Through the gap
prompt: Two South divisions stand either side of the road. Get 1 Tk to **4114** in one move.
phase: movement
phases: 1
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 4514, cf: 2, ma: 16}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4313, cf: 11, ma: 12}
  - {id: 2 ROK, side: South, type: semi-motorized, hex: 4315, cf: 11, ma: 12}
exercise:
  goal: [{ask: unit, unit: 1 Tk, expect: {hex: 4114}}]
  solution: [{do: move, units: [1 Tk], hexes: [4414, 4314, 4214, 4114]}]
  rules: [4.5]
  explain: With no zones of control, a gap of one hex is an open door.
  hints:
    - Nothing says that a unit must stop beside an enemy.
  wrong:
    - play: [{do: move, units: [1 Tk], hexes: [4414]}, done]
      because: There was no need to stop. An adjacent enemy has no effect on movement.
