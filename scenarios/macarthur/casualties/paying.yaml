format: 1
game: macarthur
title: Odd throws, and paying with Large units
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Rosales, size: large}
  - {id: RL1, side: Red, town: Tarlac, size: large}
  - {id: RL2, side: Red, town: Tarlac, size: large}
  - {id: RL3, side: Red, town: Tarlac, size: large}
  - {id: RL4, side: Red, town: San Jose, size: large}
  - {id: RS1, side: Red, town: San Jose}
  - {id: RS2, side: Red, town: San Jose}
script:
  - say: A single die cannot match anything. It inflicts one casualty on a **6**.
    question: {ask: throw, dice: [6], expect: {casualties: 1}}
    units: [BL1]
  - predict: Five dice show 2, 2, 5, 5, 6. How many casualties?
    options:
      - {text: 1, because: There are two doubles.}
      - {text: 2, right: true}
      - {text: 3, because: "The six is not alone, and the two doubles are not four alike."}
    say: Every double counts.
    question: {ask: throw, dice: [2, 2, 5, 5, 6], expect: {casualties: 2}}
  - say: Small units always pay first. Two casualties cost San Jose both of its Small units, and the Large one stays.
    question: {ask: losses, hex: San Jose, casualties: 2, expect: {small: 2, large: 0}}
  - say: Tarlac has no Small units. There, one Large unit pays for **two** casualties.
    question: {ask: losses, hex: Tarlac, casualties: 2, expect: {large: 1}}
  - predict: And if Tarlac suffers just one casualty?
    options:
      - {text: It loses nothing, because: Every casualty must be paid.}
      - {text: A Large unit is swapped for a Small one, because: The game gives no change.}
      - {text: It loses a Large unit, right: true}
    say: A whole Large unit goes, and there is **no change**. That is why Large units like to have a Small one with them.
    question: {ask: losses, hex: Tarlac, casualties: 1, expect: {large: 1}}
