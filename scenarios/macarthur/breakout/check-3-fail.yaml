format: 1
game: macarthur
title: The door holds
prompt: Blue's breakout throws **1, 3, 5**, and Red throws **2, 3, 4, 6**. What becomes of Blue's four units?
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
  - {ask: attack, attackers: [BL1, BL2, BS1, BS2], targets: [Cabanatuan], breakout: true, dice: {attacker: [1, 3, 5], defender: [2, 3, 4, 6]}, expect: {retreats: attacker}}
exercise:
  options:
    - {text: They go back to Tarlac, because: "Tarlac is lost, and they have nowhere to go."}
    - {text: They retreat to Iba instead, because: That choice had to be made before the breakout.}
    - {text: They are all eliminated, right: true}
    - {text: "Nothing, since no dice match", because: "They suffer no casualties, but the lower total is fatal here."}
  rules: [breakout]
  explain: A breakout stakes every unit in it.
  hints:
    - Which total is lower, and where could that side retreat?
