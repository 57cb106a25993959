format: 1
game: macarthur
title: Close the trap
prompt: With **5 points**, attack Tarlac with both Large units, and leave Red **no way out**.
phase: movement
phases: 1
points: 5
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Rosales, size: large}
  - {id: BL2, side: Blue, town: Rosales, size: large}
  - {id: BS1, side: Blue, town: Lingayen}
  - {id: BS2, side: Blue, town: San Jose}
  - {id: RS1, side: Red, town: Tarlac}
  - {id: RS2, side: Red, town: Tarlac}
  - {id: RS3, side: Red, town: Tarlac}
exercise:
  goal:
    - {ask: retreats, unit: RS1, expect: {hexes: []}}
    - {ask: unit, unit: BL1, expect: {attacking: Tarlac}}
    - {ask: unit, unit: BL2, expect: {attacking: Tarlac}}
  solution:
    - {do: move, units: [BL1, BL2], hexes: [Tarlac]}
    - {do: move, units: [BS1], hexes: [Iba]}
    - {do: move, units: [BS2], hexes: [Cabanatuan]}
  guides: false
  rules: [retreating]
  explain: If Blue throws higher, all three Red units surrender. A lone Small unit has no dice, but it can shut a door.
  hints:
    - Tarlac has three roads, and the attackers block one.
    - A unit in the town at the far end blocks a road too.
  wrong:
    - play: [{do: move, units: [BL1, BL2], hexes: [Tarlac]}, {do: move, units: [BS1], hexes: [Rosales, Tarlac]}]
      because: That unit came by a road that was blocked already. Iba and Cabanatuan are still open.
