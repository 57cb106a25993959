format: 1
game: macarthur
title: One road for eight
prompt: Blue's eight units in Tarlac have lost, with no casualties. How many surrender?
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: RL1, side: Red, town: Rosales, size: large, attacking: Tarlac}
  - {id: RL2, side: Red, town: Rosales, size: large, attacking: Tarlac}
  - {id: RL3, side: Red, town: Rosales, size: large, attacking: Tarlac}
  - {id: RL4, side: Red, town: Rosales, size: large, attacking: Tarlac}
  - {id: RL5, side: Red, town: Cabanatuan, size: large, attacking: Tarlac}
  - {id: BS1, side: Blue, town: Tarlac}
  - {id: BS2, side: Blue, town: Tarlac}
  - {id: BS3, side: Blue, town: Tarlac}
  - {id: BS4, side: Blue, town: Tarlac}
  - {id: BS5, side: Blue, town: Tarlac}
  - {id: BS6, side: Blue, town: Tarlac}
  - {id: BS7, side: Blue, town: Tarlac}
  - {id: BS8, side: Blue, town: Tarlac}
questions:
  - {ask: retreats, unit: BS1, expect: {surrender: 3}}
exercise:
  key: surrender
  rules: [retreating]
  explain: Five escape to Iba, and the other three are lost.
  hints:
    - How many clear roads are there, and how many units does each take?
  wrong:
    - {answer: 0, because: Only five can retreat along one road.}
    - {answer: 8, because: "The road to Iba is clear, and five can take it."}
