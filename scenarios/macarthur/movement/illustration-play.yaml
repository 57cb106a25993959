format: 1
game: macarthur
title: Illustration 1, in your hands
prompt: Bring all seven units to **C** with 14 points. This time, start with the units in A. Can it still be done?
phase: movement
phases: 1
points: 14
show: [traffic]
campaign: bataan
map:
  towns: {A: [0, 1], B: [1.3, 1], C: [2.9, 1], D: [1.3, 0], E: [2, 1.9]}
  routes: {solid: [[A, B, C], [B, E]], dashed: [[A, D], [E, C]], dotted: [[D, C]]}
units:
  - {id: BL1, side: Blue, town: A, size: large}
  - {id: BL2, side: Blue, town: A, size: large}
  - {id: BS1, side: Blue, town: A}
  - {id: BL3, side: Blue, town: B, size: large}
  - {id: BS2, side: Blue, town: B}
  - {id: BS3, side: Blue, town: B}
  - {id: BS4, side: Blue, town: B}
