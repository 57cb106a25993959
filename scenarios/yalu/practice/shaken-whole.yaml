format: 1
game: yalu
title: One bad apple
prompt: The 9th is neutralized, and the other two regiments are not. They recombine into the US 2nd. In what state is it?
turn: 7
side: UN
phase: movement
phases: 1
breakdown: [{id: US2, size: division, cf: 10}, {id: 9/2, size: regiment, cf: 3, parent: US2}, {id: 23/2, size: regiment, cf: 3, parent: US2}, {id: 38/2, size: regiment, cf: 3, parent: US2}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3, neutralized: true}
  - {id: 23/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3}
  - {id: 38/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3}
exercise:
  options:
    - {text: In good order, because: One neutralized part marks the whole (9.3.4.3).}
    - {text: They may not recombine at all, because: "They may, at a price (9.3.4.3)."}
    - {text: Neutralized, right: true}
  solution: [{do: recombine, units: [9/2, 23/2, 38/2]}]
  rules: [9.3.4.3, 9.3.4]
  hints:
    - The majority does not decide.
