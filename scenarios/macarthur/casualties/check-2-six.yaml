format: 1
game: macarthur
title: A high throw
prompt: Blue throws **5, 6**, and Red throws a single **6**. Who suffers a casualty?
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Lingayen, size: large, attacking: Rosales}
  - {id: BL2, side: Blue, town: Lingayen, size: large, attacking: Rosales}
  - {id: RS1, side: Red, town: Rosales}
  - {id: RS2, side: Red, town: Rosales}
  - {id: RS3, side: Red, town: Rosales}
questions:
  - {ask: attack, attackers: [BL1, BL2], targets: [Rosales], dice: {attacker: [5, 6], defender: [6]}, expect: {casualties: {attacker: 1, defender: 0}}}
exercise:
  options:
    - {text: Red only, because: "Blue's dice do not match, and its six is not alone."}
    - {text: Blue only, right: true}
    - {text: Both, because: A six counts only for a player who throws one die.}
    - {text: Neither, because: A single die does harm on a six.}
  rules: [casualties]
  explain: Blue wins the town, 11 to 6, but it costs a whole Large unit.
  hints:
    - One die and two dice follow different rules.
