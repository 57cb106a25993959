format: 1
game: macarthur
title: Matching dice do the harm
phase: battles
phases: 1
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Rosales, size: large, attacking: Tarlac}
  - {id: BL2, side: Blue, town: Rosales, size: large, attacking: Tarlac}
  - {id: BS1, side: Blue, town: Rosales, attacking: Tarlac}
  - {id: BS2, side: Blue, town: Rosales, attacking: Tarlac}
  - {id: RL1, side: Red, town: Tarlac, size: large}
  - {id: RL2, side: Red, town: Tarlac, size: large}
  - {id: RS1, side: Red, town: Tarlac}
  - {id: RS2, side: Red, town: Tarlac}
  - {id: RS3, side: Red, town: Tarlac}
script:
  - say: "Blue attacks Tarlac, with three dice against three. A throw is read twice: for **matches**, which destroy units, and for its **total**, which wins the town."
  - predict: Two matching dice inflict one casualty. Blue throws 2, 2, 2. How many is that?
    options:
      - {text: 1, because: The third 2 counts as well.}
      - {text: 2, right: true}
      - {text: 3, because: It is one fewer than the number of matching dice.}
    say: Two alike inflict one **casualty**, and each further match adds another. The number on the dice makes no difference.
    play: [{roll: 222}]
  - predict: Red throws 3, 5, 6. How many casualties does that inflict?
    options:
      - {text: None, right: true}
      - {text: "1, for the six", because: A six counts only when a player throws a single die.}
    say: With two or more dice, only matches count. Red throws all three of its dice, since losses come after both throws. Then it gives up one Small unit for each casualty.
    play: [{roll: 356}]
  - predict: Blue has inflicted two casualties and suffered none. Its total is 6, and Red's is 14. Who gets Tarlac?
    options:
      - {text: Blue, because: Casualties do not decide who holds the town.}
      - {text: Red, right: true}
    say: Red's total is higher, so it is **Blue** that goes back, for all the harm it did.
    play: [next]
