format: 1
game: yalu
title: One sky for both
prompt: It is Jan II, and a 5 is rolled for the weather. How long does the result hold?
turn: 7
side: Communist
phase: weather
phases: 1
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0404, cf: 10}
exercise:
  options:
    - {text: Until the end of January, because: The month only picks the column. Each turn has a new roll (4.1.1).}
    - {text: Through both player-turns of Jan II, right: true}
    - {text: "Until the UN player-turn, which has its own roll", because: There is one roll for the whole turn (4.1.1).}
  solution: [{roll: 5}]
  rules: [4.1.1, 4.1]
  hints:
    - Count the Weather Phases in a turn.
