format: 1
game: yalu
title: Wide awake
prompt: It is Jan I, the sixth turn, and the 112th attacks the ROK 7th. What does the UN roll for surprise?
side: Communist
phase: designation
turn: 6
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
questions:
  - {ask: surprise, unit: ROK7, expect: {needs: 0}}
exercise:
  options:
    - {text: "Nothing, as surprise ended with Dec IV", right: true}
    - {text: "One die, with 5 added", because: There is no roll after the fifth turn (19.1.1).}
    - {text: "Nothing, as surprise ended with Nov IV", because: In Deluxe it lasts for five turns (19.1.1).}
  rules: [19.1.1, 19.1]
  hints:
    - Surprise lasts for a set number of turns.
