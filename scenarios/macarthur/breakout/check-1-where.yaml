format: 1
game: macarthur
title: Where can it fight?
prompt: Blue has lost Tarlac. Pick every town that it could **fight** its way into.
options: [breakout]
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan, San Fernando]
units:
  - {id: RL1, side: Red, town: Rosales, size: large, attacking: Tarlac}
  - {id: RL2, side: Red, town: Rosales, size: large, attacking: Tarlac}
  - {id: RL3, side: Red, town: Rosales, size: large, attacking: Tarlac}
  - {id: BL1, side: Blue, town: Tarlac, size: large}
  - {id: BL2, side: Blue, town: Tarlac, size: large}
  - {id: BS1, side: Blue, town: Tarlac}
  - {id: BS2, side: Blue, town: Tarlac}
  - {id: RL4, side: Red, town: Cabanatuan, size: large}
  - {id: RS1, side: Red, town: Cabanatuan}
  - {id: RS2, side: Red, town: Cabanatuan}
  - {id: RS3, side: Red, town: San Fernando}
  - {id: RS4, side: Red, town: San Fernando}
  - {id: RS5, side: Red, town: San Fernando}
questions:
  - {ask: retreats, unit: BL1, expect: {breakouts: [Cabanatuan, San Fernando]}}
exercise:
  key: breakouts
  rules: [breakout]
  explain: Blue may try either, even though it could simply retreat to Iba.
  hints:
    - Look for an empty road with an enemy town at its end.
  wrong:
    - {answer: [], because: A defender need not be surrounded to try it.}
    - {answer: [Cabanatuan, Rosales, San Fernando], because: Nobody fights past units on a road.}
    - {answer: [Cabanatuan, Iba, San Fernando], because: "Iba is empty, so going there needs no fight."}
