format: 1
game: yalu
title: End of the line
prompt: The US 3rd pays 2 of its <from ma=6> MP to board, and rides to 0603. How far may it then march?
turn: 7
side: UN
phase: movement
phases: 1
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
  routes: {rail: [[0103, 0203, 0303, 0403, 0503, 0603, 0703]]}
units:
  - {id: US3, side: UN, nation: US, hex: 0103, cf: 10}
exercise:
  options:
    - {text: Not at all, right: true}
    - {text: As far as <from ma=4> MP take it, because: No marching follows a ride (9.3.2.3).}
    - {text: "One hex, as any unit may", because: That right is for a unit that makes no other move (9.3.2.3).}
  solution: [{do: rail, units: [US3], hexes: [0203, 0303, 0403, 0503, 0603]}]
  rules: [9.3.2.3]
  hints:
    - Which comes first, the march or the ride?
