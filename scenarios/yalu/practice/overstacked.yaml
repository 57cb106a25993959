format: 1
game: yalu
title: One too many
prompt: The US 25th joins two other divisions in 0403, and the UN ends its movement. What happens?
turn: 7
side: UN
phase: movement
phases: 1
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: US25, side: UN, nation: US, hex: 0303, cf: 10}
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10}
  - {id: US3, side: UN, nation: US, hex: 0403, cf: 10}
exercise:
  options:
    - {text: The 25th goes back to 0303, because: "It stays, and the stack pays for it (7.3)."}
    - {text: All three are neutralized, right: true}
    - {text: Only the 25th is neutralized, because: The whole hex suffers (7.3).}
    - {text: The UN destroys one division of its choice, because: Overstacking neutralizes (7.3).}
  solution: [{do: move, units: [US25], hexes: [0403]}, done]
  rules: [7.3, 14.1]
  hints:
    - The penalty does not pick out the latecomer.
