format: 1
game: macarthur
title: The price of the door
prompt: Blue breaks out towards Cabanatuan, held by one Large unit and two Small. How many dice does **Red** throw?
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
  - {ask: attack, attackers: [BL1, BL2, BS1, BS2], targets: [Cabanatuan], breakout: true, expect: {defence: 4}}
exercise:
  key: defence
  rules: [breakout]
  explain: Two for its units, and two more against a breakout.
  hints:
    - Count as usual, then add the bonus.
  wrong:
    - {answer: 2, because: The town adds two dice against a breakout.}
    - {answer: 5, because: The two Small units earn one die between them.}
