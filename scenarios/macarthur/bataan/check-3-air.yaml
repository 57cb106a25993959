format: 1
game: macarthur
title: Take to the air
prompt: You are Red, with **2 points**. Gain air control.
phase: movement
phases: 1
side: Red
points: 2
campaign: bataan
map:
  towns: {Laoag: [0, 0], Aparri: [1.2, 0], Tuguegarao: [1.2, 1], Vigan: [0, 1], Naga: [2.6, 0.3], Legaspi: [3.2, 1.1]}
  routes: {solid: [[Laoag, Vigan], [Aparri, Tuguegarao], [Naga, Legaspi]], dotted: [[Laoag, Aparri]]}
  places: {airfield: [Laoag, Tuguegarao, Naga]}
  captions: {The north: [0.6, 1.55], The far south-east: [2.9, 1.65]}
units:
  - {id: RS1, side: Red, town: Laoag}
  - {id: RL1, side: Red, town: Aparri, size: large}
  - {id: RS2, side: Red, town: Aparri}
  - {id: RL2, side: Red, town: Legaspi, size: large}
  - {id: RS3, side: Red, town: Legaspi}
exercise:
  goal:
    - {ask: air-control, expect: {held: true}}
  solution: [{do: move, units: [RS2], hexes: [Tuguegarao]}, {do: move, units: [RS3], hexes: [Naga]}]
  rules: [bataan.air-control]
  explain: Any unit will hold an airfield, so use Small ones and keep the Large for fighting.
  hints:
    - Each town with a plane needs a Red unit.
  wrong:
    - play: [{do: move, units: [RL1, RS2], hexes: [Tuguegarao]}]
      because: Two airfields earn nothing. Naga needs a unit too.
