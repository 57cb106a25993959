format: 1
game: macarthur
title: Try another door
prompt: "Throw for both sides: Blue will lose A. Then break out towards **D** or **E**, and look at the chances before you throw. Go back and compare them with F."
side: Red
phase: battles
phases: 1
options: [breakout]
dice: [12456, 236]
campaign: bataan
map:
  towns: {A: [1.5, 0.9], B: [0, 0.4], C: [0, 1.4], D: [2.3, 0], E: [1.6, 2], F: [2.8, 1.1], G: [3.4, 1.9]}
  routes: {solid: [[B, A, C], [A, E], [F, G]], dashed: [[A, F]], dotted: [[A, D]]}
units:
  - {id: RL1, side: Red, town: B, size: large, attacking: A}
  - {id: RL2, side: Red, town: B, size: large, attacking: A}
  - {id: RL3, side: Red, town: B, size: large, attacking: A}
  - {id: RL4, side: Red, town: C, size: large, attacking: A}
  - {id: RS1, side: Red, town: C, attacking: A}
  - {id: RS2, side: Red, town: C, attacking: A}
  - {id: BL1, side: Blue, town: A, size: large}
  - {id: BL2, side: Blue, town: A, size: large}
  - {id: BS1, side: Blue, town: A}
  - {id: BS2, side: Blue, town: A}
  - {id: RL5, side: Red, town: E, size: large}
  - {id: RL6, side: Red, town: E, size: large}
  - {id: RS3, side: Red, town: F}
  - {id: RL7, side: Red, town: D, size: large}
  - {id: RS4, side: Red, town: D}
  - {id: RS5, side: Red, town: D}
