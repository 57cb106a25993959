format: 1
game: macarthur
title: A tie, and a side wiped out
phase: battles
phases: 1
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Rosales, size: large, attacking: Tarlac}
  - {id: BL2, side: Blue, town: Rosales, size: large, attacking: Tarlac}
  - {id: RL1, side: Red, town: Tarlac, size: large}
script:
  - say: Two Large units attack one. Both sides throw a total of 5.
    play: [{roll: 14}, {roll: 5}, next]
  - predict: Who must retreat after a tie?
    options:
      - {text: The attacker, because: The defender does not win ties in this game.}
      - {text: Both, because: Nobody is forced out.}
      - {text: Nobody, right: true}
    say: After a tie, either side **may** retreat. Neither wants to, so they throw again, with whatever units they have left.
    play: [stand, stand]
  - say: Blue's double and Red's six each inflict a casualty, so each side loses a Large unit.
    play: [{roll: 22}, {roll: 6}]
  - predict: That was Red's only unit. But Red threw 6, and Blue only 4. Does Blue take Tarlac?
    options:
      - {text: "Yes", right: true}
      - {text: "No, the lower total retreats", because: Not when there is nobody left to retreat from.}
    say: A side that is **wiped out** cannot force a retreat. Blue's survivor walks in.
    play: [next]
