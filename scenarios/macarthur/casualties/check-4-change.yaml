format: 1
game: macarthur
title: An odd number
prompt: Red has four Large units, and Blue throws **3, 3, 3, 3**. How many units does Red lose?
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Iba, size: large, attacking: Tarlac}
  - {id: BL2, side: Blue, town: Iba, size: large, attacking: Tarlac}
  - {id: BL3, side: Blue, town: Iba, size: large, attacking: Tarlac}
  - {id: BS1, side: Blue, town: Iba, attacking: Tarlac}
  - {id: BS2, side: Blue, town: Iba, attacking: Tarlac}
  - {id: RL1, side: Red, town: Tarlac, size: large}
  - {id: RL2, side: Red, town: Tarlac, size: large}
  - {id: RL3, side: Red, town: Tarlac, size: large}
  - {id: RL4, side: Red, town: Tarlac, size: large}
questions:
  - {ask: losses, hex: Tarlac, casualties: 3, expect: {units: 2}}
exercise:
  key: units
  rules: [casualties]
  explain: "Three casualties: one Large unit pays for two, and another for the third."
  hints:
    - First find the casualties, and then the units.
    - There is no change.
  wrong:
    - {answer: 1, because: "The third casualty must be paid too, with a whole unit."}
    - {answer: 3, because: That is the number of casualties. A Large unit pays for two.}
    - {answer: 4, because: "Four alike inflict three, and a Large unit pays for two."}
