format: 1
game: yalu
title: Splitting the damage
prompt: The US 2nd is neutralized, and breaks down into three regiments. How many of them are neutralized?
turn: 7
side: UN
phase: movement
phases: 1
breakdown: [{id: US2, size: division, cf: 10}, {id: 9/2, size: regiment, cf: 3, parent: US2}, {id: 23/2, size: regiment, cf: 3, parent: US2}, {id: 38/2, size: regiment, cf: 3, parent: US2}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10, neutralized: true}
exercise:
  options:
    - {text: All three, right: true}
    - {text: "One, of the UN's choice", because: Every part takes the marker (9.3.3.5).}
    - {text: "None, as they are new counters", because: Only regrouping removes it (9.3.3.5).}
  solution: [{do: break-down, units: [US2]}]
  rules: [9.3.3.5]
  hints:
    - Can a marker be shed by changing counters?
