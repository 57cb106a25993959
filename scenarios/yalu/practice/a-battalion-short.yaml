format: 1
game: yalu
title: A battalion short
prompt: One battalion of the 9th is in the dead pile. All the rest of the US 2nd is in 0403. May the division be formed?
turn: 7
side: UN
phase: movement
phases: 1
breakdown: [{id: US2, size: division, cf: 10}, {id: 9/2, size: regiment, cf: 3, parent: US2}, {id: 23/2, size: regiment, cf: 3, parent: US2}, {id: 38/2, size: regiment, cf: 3, parent: US2}, {id: 1/9/2, size: battalion, cf: 1, parent: 9/2}, {id: 2/9/2, size: battalion, cf: 1, parent: 9/2}, {id: 3/9/2, size: battalion, cf: 1, parent: 9/2}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 23/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3}
  - {id: 38/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3}
  - {id: 2/9/2, side: UN, nation: US, size: battalion, hex: 0403, cf: 1}
  - {id: 3/9/2, side: UN, nation: US, size: battalion, hex: 0403, cf: 1}
dead:
  - {id: 1/9/2, side: UN, nation: US, size: battalion, hex: 0403, cf: 1}
exercise:
  options:
    - {text: "Yes, at a combat factor of 9", because: There is no weakened division counter. Every part is needed (9.3.4.4).}
    - {text: Never again in this game, because: A replacement can make it whole (9.3.4.4).}
    - {text: Not until that battalion is rebuilt and joins them, right: true}
  solution: [{do: recombine, units: [23/2, 38/2]}]
  rules: [9.3.4.4]
  hints:
    - How much of a division is enough?
