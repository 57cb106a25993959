format: 1
game: yalu-classic
title: The first turn's sky
prompt: It is Nov III, the first turn. How is the weather found?
side: Communist
phase: weather
phases: 1
turn: 1
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0404, cf: 10}
exercise:
  options:
    - {text: One die is read in the November column, because: That begins on the second turn (§20).}
    - {text: It is a Blizzard, because: The fixed weather is milder (§20).}
    - {text: "It is Subfreezing Overcast, as if a 3 had been rolled", right: true}
  solution: [next]
  rules: [20]
  hints:
    - This turn is an exception.
