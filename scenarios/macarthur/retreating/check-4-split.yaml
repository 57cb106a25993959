format: 1
game: macarthur
title: Save them all
prompt: "Throw the dice for both sides. Blue is going to lose: then retreat so that **all seven** of its units survive."
side: Red
phase: battles
phases: 1
dice: [3456, 124]
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: RL1, side: Red, town: Rosales, size: large, attacking: Tarlac}
  - {id: RL2, side: Red, town: Rosales, size: large, attacking: Tarlac}
  - {id: RL3, side: Red, town: Rosales, size: large, attacking: Tarlac}
  - {id: RL4, side: Red, town: Rosales, size: large, attacking: Tarlac}
  - {id: BS1, side: Blue, town: Tarlac}
  - {id: BS2, side: Blue, town: Tarlac}
  - {id: BS3, side: Blue, town: Tarlac}
  - {id: BS4, side: Blue, town: Tarlac}
  - {id: BS5, side: Blue, town: Tarlac}
  - {id: BS6, side: Blue, town: Tarlac}
  - {id: BS7, side: Blue, town: Tarlac}
exercise:
  goal:
    - {ask: town, hex: Tarlac, expect: {side: Red}}
    - {ask: forces, side: Blue, expect: {units: 7}}
  solution: [{roll: 3456}, {roll: 124}, {do: retreat, units: [BS1, BS2, BS3, BS4, BS5], hexes: [Cabanatuan]}]
  rules: [retreating]
  explain: With two clear roads, a defender may split up. Those left over take the other road.
  hints:
    - No more than five can go to one town.
  wrong:
    - play:
        - {roll: 3456}
        - {roll: 124}
        - {do: retreat, units: [BS1, BS2, BS3, BS4, BS5, BS6, BS7], hexes: [Cabanatuan]}
      because: Seven will not fit on one road. Use both.
