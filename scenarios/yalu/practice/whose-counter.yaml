format: 1
game: yalu
title: Hands off
prompt: It is UN movement, and a guerrilla is sitting on the road that the 9th wants. Who may move it off?
turn: 7
side: UN
phase: movement
phases: 1
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703]]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0203, cf: 3}
  - {id: G1, side: Communist, nation: NKPA, type: guerrilla, hex: 0403}
exercise:
  options:
    - {text: "The UN player, since it is their phase", because: A phase gives you your own units only (2.7).}
    - {text: "The UN player, once the 9th enters its hex", because: "The 9th may share the hex, but nobody ever moves an enemy counter (2.7)."}
    - {text: "Only the Communist player, in their own turn", right: true}
  solution: [{do: move, units: [G1], hexes: [0402]}]
  rules: [2.7]
  hints:
    - Think of whose counter it is.
