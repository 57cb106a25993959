format: 1
game: yalu
title: Who rolls?
prompt: On Nov IV the only attack is on 0403, which holds two ROK divisions. The ROK 6th is next to the attackers too. How many dice are rolled for surprise?
side: Communist
phase: designation
phases: 1
turn: 1
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
  - {id: ROK8, side: UN, nation: ROK, hex: 0403, cf: 4}
  - {id: ROK6, side: UN, nation: ROK, hex: 0303, cf: 4}
exercise:
  options:
    - {text: One, because: Each unit in the hex has its own die (19.1.2).}
    - {text: Three, because: Only units in a hex under attack roll (19.1.2).}
    - {text: Two, right: true}
  solution: [{do: attack, units: [112, 113], hexes: [0403]}, done, {roll: 2}, {roll: 6}]
  rules: [19.1.2]
  hints:
    - Count units, in the right hexes.
