format: 1
game: yalu
title: Two steps down
prompt: The US 2nd has <from ma=6> MP. It breaks down, and the 9th Regiment breaks down again. How many MP has each battalion left?
turn: 7
side: UN
phase: movement
phases: 1
breakdown: [{id: US2, size: division, cf: 10}, {id: 9/2, size: regiment, cf: 3, parent: US2}, {id: 23/2, size: regiment, cf: 3, parent: US2}, {id: 38/2, size: regiment, cf: 3, parent: US2}, {id: 1/9/2, size: battalion, cf: 1, parent: 9/2}, {id: 2/9/2, size: battalion, cf: 1, parent: 9/2}, {id: 3/9/2, size: battalion, cf: 1, parent: 9/2}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10}
exercise:
  options:
    - {text: <from ma=6>, because: The parts carry what was spent to make them (9.3.3.3).}
    - {text: <from ma=0>, because: Each of the two steps costs a US unit only 2 (9.3.3.3).}
    - {text: <from ma=2>, right: true}
    - {text: <from ma=4>, because: "The regiments cost 2, and the battalions 2 more (9.3.3.3)."}
  solution: [{do: break-down, units: [US2]}, {do: break-down, units: [9/2]}]
  rules: [9.3.3.3]
  hints:
    - Each step has its price.
