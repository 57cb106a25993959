format: 1
game: yalu
title: Road or rail?
prompt: Both a road and a railroad run through 0503. One air unit interdicts the hex. What does it hit?
turn: 7
side: UN
phase: bombardment
phases: 1
map:
  corners: [0101, 0705]
  terrain: {sea: [0601-0705], rough: [0101, 0201, 0202]}
  routes: {road: [[0203, 0303, 0403, 0503, 0504]], rail: [[0501, 0502, 0503, 0504, 0505]]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0203, cf: 5, army: 38}
  - {id: CA, side: UN, nation: US, type: ca, hex: 0603, cf: 2}
exercise:
  options:
    - {text: Whichever one the UN names, right: true}
    - {text: Both, because: Each support unit attacks one target in the hex (13.7.2).}
    - {text: Whichever one the Communists choose, because: The UN names the target (13.7.2).}
  solution: [{do: cut-road, units: [CA], hexes: [0503]}, {do: split, number: 1}, {do: cut-rail, units: [CA], hexes: [0503]}]
  rules: [13.7.2]
  hints:
    - One unit has one target.
