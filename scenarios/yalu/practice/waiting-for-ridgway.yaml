format: 1
game: yalu
title: Waiting for Ridgway
prompt: It is Dec III, and the UN rolls a 5 for Ridgway. What follows?
side: UN
phase: reinforcement
phases: 1
turn: 4
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: US2, side: UN, nation: US, hex: 0404, cf: 10}
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
exercise:
  options:
    - {text: Walker stays for the rest of the game, because: The roll is made every turn until it is a 6 (18.1).}
    - {text: "Walker stays, and the UN rolls again next turn", right: true}
    - {text: Ridgway takes command, because: That needs a 6 (18.1).}
  solution: [{roll: 5}]
  rules: [18.1]
  hints:
    - Only one face of the die brings him.
