format: 1
game: macarthur
title: Who goes?
prompt: Three Large Blue units attack two Large Red ones. Blue throws **1, 1, 1** and Red **2, 4**. Who retreats?
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Rosales, size: large, attacking: Tarlac}
  - {id: BL2, side: Blue, town: Rosales, size: large, attacking: Tarlac}
  - {id: BL3, side: Blue, town: Rosales, size: large, attacking: Tarlac}
  - {id: RL1, side: Red, town: Tarlac, size: large}
  - {id: RL2, side: Red, town: Tarlac, size: large}
questions:
  - {ask: attack, attackers: [BL1, BL2, BL3], targets: [Tarlac], dice: {attacker: [1, 1, 1], defender: [2, 4]}, expect: {retreats: attacker}}
exercise:
  key: retreats
  rules: [retreating, casualties]
  explain: Red loses one Large unit, but the other holds the town, 6 to 3.
  hints:
    - Is any Red unit left? If so, compare the totals.
  wrong:
    - {answer: defender, because: "Totals decide, whoever suffered more."}
    - {answer: nobody, because: "Two casualties cost only one Large unit, so Red is not wiped out."}
