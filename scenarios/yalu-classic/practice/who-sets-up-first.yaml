format: 1
game: yalu-classic
title: Who sets up first?
prompt: The counters are on the order of battle. Who places the starting units first?
side: UN
phase: un-set-up
phases: 2
turn: 1
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
  places: {staging-1: [0302, 0402]}
units:
  - {id: US2, side: UN, nation: US, hex: 0404, cf: 10}
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38, areas: [1]}
exercise:
  options:
    - {text: "The two take turns, a unit at a time", because: Each side places all its units in one go (§4).}
    - {text: "The UN, and then the Communists", right: true}
    - {text: "The Communists, who also move first", because: "They move first, but set up second (§4)."}
  solution: [done]
  rules: [4]
  hints:
    - One side is taken by surprise.
