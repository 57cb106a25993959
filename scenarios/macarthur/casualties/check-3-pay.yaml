format: 1
game: macarthur
title: Pay the bill
prompt: Red has three Large units and two Small, and suffers **4 casualties**. How many **Large** units does it lose?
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
  - {id: RL2, side: Red, town: Tarlac, size: large}
  - {id: RL3, side: Red, town: Tarlac, size: large}
  - {id: RS1, side: Red, town: Tarlac}
  - {id: RS2, side: Red, town: Tarlac}
questions:
  - {ask: losses, hex: Tarlac, casualties: 4, expect: {large: 1}}
exercise:
  key: large
  rules: [casualties]
  explain: The Small units pay for two, and one Large unit for the other two.
  hints:
    - Take the Small units off first.
  wrong:
    - {answer: 2, because: "The Small units go first, and then each Large unit pays for two."}
    - {answer: 0, because: The Small units cover only two of the four.}
