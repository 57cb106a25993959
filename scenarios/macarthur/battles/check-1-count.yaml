format: 1
game: macarthur
title: Count the dice
prompt: Blue attacks Tarlac with two Large units and three Small. How many dice does it throw?
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Rosales, size: large, attacking: Tarlac}
  - {id: BL2, side: Blue, town: Rosales, size: large, attacking: Tarlac}
  - {id: BS1, side: Blue, town: Rosales, attacking: Tarlac}
  - {id: BS2, side: Blue, town: Rosales, attacking: Tarlac}
  - {id: BS3, side: Blue, town: Rosales, attacking: Tarlac}
  - {id: RL1, side: Red, town: Tarlac, size: large}
  - {id: RS1, side: Red, town: Tarlac}
  - {id: RS2, side: Red, town: Tarlac}
questions:
  - {ask: attack, attackers: [BL1, BL2, BS1, BS2, BS3], targets: [Tarlac], expect: {attack: 3}}
exercise:
  key: attack
  rules: [battles]
  explain: Two for the Large units, and one for the pair.
  hints:
    - Small units count only in pairs.
  wrong:
    - {answer: 4, because: The odd Small unit adds nothing.}
    - {answer: 5, because: It takes two Small units to earn a die.}
