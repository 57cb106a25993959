format: 1
game: yalu
title: Nothing to cut
prompt: The 112th could come by the road, or over the mountain in 0402. Which may UN aircraft interdict?
turn: 7
side: UN
phase: bombardment
phases: 1
map:
  corners: [0101, 0705]
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703]]}
  terrain: {mountain: [0402, 0502], rough: [0302]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0203, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0704, cf: 10}
exercise:
  options:
    - {text: "Neither, until Communist troops are there", because: The target is the road itself (13.7.1).}
    - {text: Only the road, right: true}
    - {text: Either, because: "The hex must have a road, a railroad or a bridge (13.7.1)."}
  solution: [{do: cut-road, hexes: [0403], number: 1}, {do: cut-road, hexes: [0402], number: 1}]
  rules: [13.7.1, 13.7]
  hints:
    - Interdiction needs something built.
