format: 1
game: yalu
title: Fire out of turn
prompt: It is the UN player-turn, and the US 2nd has designated an attack on the 112th. Who fires in the Defensive Fire Subphase?
turn: 7
side: UN
phase: defensive-fire
phases: 1
attacks: [{hexes: [0402], units: [US2], kind: supplied}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10}
exercise:
  options:
    - {text: The 112th, right: true}
    - {text: The US 2nd, because: The side whose turn it is fires in the Assault Subphase (10.0.3).}
    - {text: "Nobody, as only the UN has defensive fire", because: Both sides fire in every Combat Phase (10.0.3).}
  solution: [{do: fire, units: [US2], hexes: [0402]}]
  rules: [10.0.3]
  hints:
    - Each side has one subphase for its fire.
