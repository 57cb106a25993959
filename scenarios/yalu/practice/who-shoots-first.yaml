format: 1
game: yalu
title: Who shoots first?
prompt: The Communists have designated both their attacks. What comes next?
turn: 7
side: Communist
phase: designation
phases: 3
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38}
  - {id: ROK6, side: UN, nation: ROK, hex: 0203, cf: 4}
  - {id: 113, side: Communist, nation: PVA, hex: 0602, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0603, cf: 4}
exercise:
  options:
    - {text: "One battle is fought to its end, and then the other", because: All defensive fire comes before any assault (10.4.1).}
    - {text: "Both assaults are rolled, and the survivors fire back", because: The defender fires first (10.0.2).}
    - {text: "Both ROK divisions may fire, and then both assaults are rolled", right: true}
  solution: [{do: attack, units: [112], hexes: [0203]}, {do: attack, units: [113], hexes: [0603]}, done, done]
  rules: [10.0.2, 10.4.1, 10.4]
  hints:
    - Each step is finished across the whole map.
