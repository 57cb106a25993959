format: 1
game: macarthur
title: Read a throw
prompt: Blue throws **1, 4, 4, 4, 6**. How many casualties does it inflict?
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Rosales, size: large, attacking: Tarlac}
  - {id: BL2, side: Blue, town: Rosales, size: large, attacking: Tarlac}
  - {id: BL3, side: Blue, town: Rosales, size: large, attacking: Tarlac}
  - {id: BL4, side: Blue, town: Rosales, size: large, attacking: Tarlac}
  - {id: BL5, side: Blue, town: Rosales, size: large, attacking: Tarlac}
  - {id: RL1, side: Red, town: Tarlac, size: large}
  - {id: RS1, side: Red, town: Tarlac}
  - {id: RS2, side: Red, town: Tarlac}
  - {id: RS3, side: Red, town: Tarlac}
  - {id: RS4, side: Red, town: Tarlac}
questions:
  - {ask: throw, dice: [1, 4, 4, 4, 6], expect: {casualties: 2}}
exercise:
  key: casualties
  rules: [casualties]
  explain: Three alike inflict two. The 1 and the 6 do nothing.
  hints:
    - Count the matching dice, and take one away.
  wrong:
    - {answer: 1, because: Three alike are worth more than a double.}
    - {answer: 3, because: "Three alike inflict two, and a six counts only on a single die."}
