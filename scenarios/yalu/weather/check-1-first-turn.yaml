format: 1
game: yalu
title: Opening day
prompt: It is Nov IV, the first turn. What is the weather?
turn: 1
phase: weather
phases: 1
map:
  corners: [0101, 0604]
  terrain: {mountain: [0101, 0201, 0301], rough: [0202, 0302]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10}
exercise:
  options:
    - {text: Whatever the die says, because: No die is rolled on this turn (4.3).}
    - {text: "Subfreezing Overcast, as if a 3 had been rolled", right: true}
    - {text: Blizzard, because: The rulebook fixes something milder (4.3).}
  solution: [next]
  rules: [4.3, 19.3]
  hints:
    - The first turn's weather is fixed.
