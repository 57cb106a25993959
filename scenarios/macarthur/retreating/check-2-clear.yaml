format: 1
game: macarthur
title: Find the ways out
prompt: Blue has lost the battle for Tarlac. Pick every town that it may retreat to.
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan, San Fernando]
units:
  - {id: RL1, side: Red, town: Rosales, size: large, attacking: Tarlac}
  - {id: RL2, side: Red, town: Rosales, size: large, attacking: Tarlac}
  - {id: RL3, side: Red, town: Rosales, size: large, attacking: Tarlac}
  - {id: RS1, side: Red, town: San Fernando}
  - {id: BL1, side: Blue, town: Tarlac, size: large}
  - {id: BS1, side: Blue, town: Tarlac}
  - {id: BS2, side: Blue, town: Tarlac}
  - {id: BS3, side: Blue, town: Cabanatuan}
questions:
  - {ask: retreats, unit: BL1, expect: {hexes: [Cabanatuan, Iba]}}
exercise:
  key: hexes
  rules: [retreating]
  explain: An empty town or a friendly one will do, by any kind of road.
  hints:
    - Check each of the four roads, and the town at its end.
  wrong:
    - {answer: [Cabanatuan], because: "An empty town will do, and a dotted road is as good as any."}
    - {answer: [Iba], because: A town with friends in it is open.}
    - {answer: [Cabanatuan, Iba, Rosales], because: The attackers are on the road from Rosales.}
    - {answer: [Cabanatuan, Iba, San Fernando], because: One Small enemy unit is enough to close a town.}
