format: 1
game: yalu
title: Next door is not enough
prompt: The 9th and 23rd are in 0403, and the 38th is next to them. What must happen before the US 2nd is formed?
turn: 7
side: UN
phase: movement
phases: 1
breakdown: [{id: US2, size: division, cf: 10}, {id: 9/2, size: regiment, cf: 3, parent: US2}, {id: 23/2, size: regiment, cf: 3, parent: US2}, {id: 38/2, size: regiment, cf: 3, parent: US2}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3}
  - {id: 23/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3}
  - {id: 38/2, side: UN, nation: US, size: regiment, hex: 0503, cf: 3}
exercise:
  options:
    - {text: "Nothing, since they are adjacent", because: Every part must be in the hex (9.3.4.5).}
    - {text: They must spend a whole turn stacked, because: They may meet and recombine in one phase (9.3.4.5).}
    - {text: "All three must be in one hex, each with 2 MP left", right: true}
  solution: [{do: recombine, units: [9/2, 23/2]}]
  rules: [9.3.4.5]
  hints:
    - Where do the parts have to be?
