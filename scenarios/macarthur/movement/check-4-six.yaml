format: 1
game: macarthur
title: The sixth unit
prompt: Bring all six units to **Tarlac** with 9 points. The prices are not shown.
phase: movement
phases: 1
points: 9
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Rosales, size: large}
  - {id: BL2, side: Blue, town: Rosales, size: large}
  - {id: BS1, side: Blue, town: Rosales}
  - {id: BS2, side: Blue, town: Rosales}
  - {id: BS3, side: Blue, town: Rosales}
  - {id: BS4, side: Blue, town: Rosales}
exercise:
  goal:
    - {ask: town, hex: Tarlac, expect: {units: 6}}
  solution:
    - {do: move, units: [BL1, BL2, BS1, BS2, BS3], hexes: [Tarlac]}
    - {do: move, units: [BS4], hexes: [San Jose, Cabanatuan, Tarlac]}
  guides: false
  rules: [movement]
  explain: Five go straight there, and the sixth pays 4 to go round by San Jose.
  hints:
    - Send five by the direct road.
    - "Compare the two ways round: west costs 6, and east costs 4."
  wrong:
    - play: [{do: move, units: [BL1, BL2, BS1, BS2, BS3, BS4], hexes: [Tarlac]}]
      because: Six cannot travel together, since a road takes only five.
    - play: [{do: move, units: [BS4], hexes: [Lingayen, Iba, Tarlac]}]
      because: The western way cost 6, which leaves too little for the other five.
