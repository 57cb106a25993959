format: 1
game: macarthur
title: Illustration 2, in your hands
prompt: You are Red, and this time A holds six units. Attack it from B and C, end your movement, and throw. If Blue loses, how many escape? Then restart, and see what changes if the unit in F marches off to G.
side: Red
phase: movement
points: 10
phases: 2
campaign: bataan
map:
  towns: {A: [1.5, 0.9], B: [0, 0.4], C: [0, 1.4], D: [2.3, 0], E: [1.6, 2], F: [2.8, 1.1], G: [3.4, 1.9]}
  routes: {solid: [[B, A, C], [A, E], [F, G]], dashed: [[A, F]], dotted: [[A, D]]}
units:
  - {id: RL1, side: Red, town: B, size: large}
  - {id: RL2, side: Red, town: B, size: large}
  - {id: RL3, side: Red, town: B, size: large}
  - {id: RL4, side: Red, town: C, size: large}
  - {id: RS1, side: Red, town: C}
  - {id: RS2, side: Red, town: C}
  - {id: BL1, side: Blue, town: A, size: large}
  - {id: BS1, side: Blue, town: A}
  - {id: BS2, side: Blue, town: A}
  - {id: BS3, side: Blue, town: A}
  - {id: BS4, side: Blue, town: A}
  - {id: BS5, side: Blue, town: A}
  - {id: RL5, side: Red, town: E, size: large}
  - {id: RL6, side: Red, town: E, size: large}
  - {id: RS3, side: Red, town: F}
