format: 1
game: macarthur
title: Your first order
prompt: Send Blue's **Large** unit to **Tarlac**. Click the unit, then the town.
phase: movement
phases: 1
points: 2
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Lingayen, size: large}
  - {id: BS1, side: Blue, town: Lingayen}
  - {id: BS2, side: Blue, town: Lingayen}
  - {id: RS1, side: Red, town: Cabanatuan}
  - {id: RS2, side: Red, town: Cabanatuan}
exercise:
  goal:
    - {ask: town, hex: Tarlac, expect: {large: 1}}
  solution: [{do: move, units: [BL1], hexes: [Rosales, Tarlac]}]
  rules: [positioning, movement]
  explain: "It went through Rosales: two solid roads, for 2 points."
  hints:
    - The Large unit is the bigger square, with a white frame.
  wrong:
    - play: [{do: move, units: [BS1], hexes: [Rosales, Tarlac]}]
      because: That was a Small unit. The Large one has a white frame.
    - play: [{do: move, units: [BS2], hexes: [Rosales, Tarlac]}]
      because: That was a Small unit. The Large one has a white frame.
