format: 1
game: yalu
title: Left behind
prompt: The 112th marches off to 0303, and the Communists end their movement with the conscript alone in 0302. What happens to it?
turn: 7
side: Communist
phase: movement
phases: 1
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: C1, side: Communist, nation: PVA, type: conscript, hex: 0302, cf: 2}
  - {id: US2, side: UN, nation: US, hex: 0605, cf: 10}
exercise:
  options:
    - {text: It is neutralized, because: A conscript with no combat unit is removed (17.5).}
    - {text: "Nothing, until it is attacked", because: It may be alone only during Communist movement (17.5).}
    - {text: It leaves the map, right: true}
  solution: [{do: move, units: [112], hexes: [0303]}, done]
  rules: [17.5]
  hints:
    - Conscripts need company.
