format: 1
game: macarthur
title: Two roads
prompt: Three Small units attack Rosales from the west. One Large and three Small attack from the east. How many dice does Blue throw?
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BS1, side: Blue, town: Lingayen, attacking: Rosales}
  - {id: BS2, side: Blue, town: Lingayen, attacking: Rosales}
  - {id: BS3, side: Blue, town: Lingayen, attacking: Rosales}
  - {id: BL1, side: Blue, town: San Jose, size: large, attacking: Rosales}
  - {id: BS4, side: Blue, town: San Jose, attacking: Rosales}
  - {id: BS5, side: Blue, town: San Jose, attacking: Rosales}
  - {id: BS6, side: Blue, town: San Jose, attacking: Rosales}
  - {id: RL1, side: Red, town: Rosales, size: large}
  - {id: RL2, side: Red, town: Rosales, size: large}
questions:
  - {ask: attack, attackers: [BS1, BS2, BS3, BL1, BS4, BS5, BS6], targets: [Rosales], expect: {attack: 4}}
exercise:
  key: attack
  rules: [battles]
  explain: One force, of one Large unit and three pairs.
  hints:
    - It is one battle, so add the stacks first.
  wrong:
    - {answer: 3, because: The odd Small units from the two roads pair up with each other.}
    - {answer: 5, because: An attack from two sides earns no extra die.}
