format: 1
game: macarthur
title: A full town
prompt: Red defends Tarlac with three Large units and seven Small. How many dice does it throw?
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Rosales, size: large, attacking: Tarlac}
  - {id: BL2, side: Blue, town: Rosales, size: large, attacking: Tarlac}
  - {id: BL3, side: Blue, town: Rosales, size: large, attacking: Tarlac}
  - {id: BS1, side: Blue, town: Rosales, attacking: Tarlac}
  - {id: BS2, side: Blue, town: Rosales, attacking: Tarlac}
  - {id: RL1, side: Red, town: Tarlac, size: large}
  - {id: RL2, side: Red, town: Tarlac, size: large}
  - {id: RL3, side: Red, town: Tarlac, size: large}
  - {id: RS1, side: Red, town: Tarlac}
  - {id: RS2, side: Red, town: Tarlac}
  - {id: RS3, side: Red, town: Tarlac}
  - {id: RS4, side: Red, town: Tarlac}
  - {id: RS5, side: Red, town: Tarlac}
  - {id: RS6, side: Red, town: Tarlac}
  - {id: RS7, side: Red, town: Tarlac}
questions:
  - {ask: town, hex: Tarlac, expect: {dice: 5}}
exercise:
  key: dice
  rules: [battles]
  explain: It earns six, and throws five.
  hints:
    - How many dice does a player own?
  wrong:
    - {answer: 6, because: Nobody throws more than five.}
    - {answer: 10, because: "Small units count in pairs, and five dice is the most."}
