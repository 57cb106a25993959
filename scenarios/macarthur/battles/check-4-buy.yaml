format: 1
game: macarthur
title: Three dice for five points
prompt: You have **5 points**. Send enough against Tarlac to throw **3 dice**.
phase: movement
phases: 1
points: 5
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Rosales, size: large}
  - {id: BS1, side: Blue, town: Rosales}
  - {id: BS2, side: Blue, town: Rosales}
  - {id: BL2, side: Blue, town: Cabanatuan, size: large}
  - {id: BS3, side: Blue, town: Cabanatuan}
  - {id: BS4, side: Blue, town: Cabanatuan}
  - {id: BS5, side: Blue, town: Iba}
  - {id: RL1, side: Red, town: Tarlac, size: large}
  - {id: RS1, side: Red, town: Tarlac}
  - {id: RS2, side: Red, town: Tarlac}
exercise:
  goal:
    - {ask: unit, unit: BL1, expect: {attacking: Tarlac}}
    - {ask: unit, unit: BS1, expect: {attacking: Tarlac}}
    - {ask: unit, unit: BS2, expect: {attacking: Tarlac}}
    - {ask: unit, unit: BL2, expect: {attacking: Tarlac}}
  solution: [{do: move, units: [BL1, BS1, BS2], hexes: [Tarlac]}, {do: move, units: [BL2], hexes: [Tarlac]}]
  rules: [battles, movement]
  explain: A Large unit brings a die for half the fare, so it is the one to send by the dearer road.
  hints:
    - What does one die cost from each town?
    - Everything in Rosales comes to 3 points and 2 dice.
  wrong:
    - play: [{do: move, units: [BL1], hexes: [Tarlac]}, {do: move, units: [BS3, BS4], hexes: [Tarlac]}]
      because: That pair paid 4 points for a single die.
    - play: [{do: move, units: [BL1, BS1, BS2], hexes: [Tarlac]}, {do: move, units: [BS3], hexes: [Tarlac]}]
      because: A third Small unit adds no die. A Large one would.
