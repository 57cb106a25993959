format: 1
game: yalu
title: Keep the number
prompt: The weather roll is a 5, and both players have marked the weather on their charts. What becomes of the 5 itself?
turn: 7
side: Communist
phase: weather
phases: 1
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 187, side: UN, nation: US, type: airborne, size: regiment, hex: 0303, cf: 3}
  - {id: 112, side: Communist, nation: PVA, hex: 0502, cf: 5, army: 38}
exercise:
  options:
    - {text: "It is marked too, since evacuations and airdrops roll against it", right: true}
    - {text: "It is forgotten, since only the kind of weather matters", because: The number has a marker of its own (4.1.2).}
    - {text: It is added to next turn's weather roll, because: Each turn's roll stands alone. The number is marked for this turn's use (4.1.2).}
  solution: [{roll: 5}]
  rules: [4.1.2]
  hints:
    - Two UN gambles are rolled against something.
