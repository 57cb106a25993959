format: 1
game: yalu
title: Behind the lines
prompt: A guerrilla is due. Place it **on the road**, east of the US 2nd Division and as close to it as the rules allow.
turn: 1
side: Communist
phase: reinforcement
phases: 1
map:
  corners: [0101, 0805]
  terrain: {rough: [0101, 0201, 0401, 0501, 0605], mountain: [0601, 0701]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
units:
  - {id: US2, side: UN, nation: US, hex: 0303, cf: 10}
  - {id: 112, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38}
exercise:
  goal:
    - {ask: hex, hex: 0503, expect: {units: 1}}
  solution: [{do: place, hexes: [0503]}]
  rules: [6.1.1.4]
  hints:
    - Guerrillas are the only new units that must keep out of enemy zones.
  wrong:
    - play: [{do: place, hexes: [0603]}]
      because: That is legal, but there is a free road hex nearer.
