format: 1
game: yalu
title: Over the limit
prompt: The Communists have lost their last city, so only one conscript is allowed. Two are on the map. Who picks the one that goes?
side: Communist
phase: reinforcement
phases: 1
turn: 3
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: C1, side: Communist, nation: PVA, type: conscript, hex: 0302, cf: 2}
  - {id: 113, side: Communist, nation: PVA, hex: 0502, cf: 5, army: 38}
  - {id: C2, side: Communist, nation: PVA, type: conscript, hex: 0502, cf: 2}
  - {id: US2, side: UN, nation: US, hex: 0404, cf: 10}
exercise:
  options:
    - {text: "Nobody, as the limit only stops new ones", because: Those over the limit leave at the end of this phase (17.4).}
    - {text: The UN player, right: true}
    - {text: The Communist player, because: The UN removes the excess (17.4).}
  solution: [{do: remove, units: [C1]}]
  rules: [17.4]
  hints:
    - It is not the usual owner's choice.
