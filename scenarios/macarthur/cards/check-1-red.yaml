format: 1
game: macarthur
title: Red's first turn
prompt: Blue opened with a **7**. Red now turns a **5**. How many Movement Points has Red?
turn: 1
side: Red
phase: movement
blue-cards: [7]
red-cards: [5]
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Lingayen, size: large}
  - {id: BS1, side: Blue, town: Lingayen}
  - {id: BS2, side: Blue, town: Lingayen}
  - {id: BS3, side: Blue, town: Iba}
  - {id: BS4, side: Blue, town: Iba}
  - {id: RL1, side: Red, town: Cabanatuan, size: large}
  - {id: RS1, side: Red, town: Cabanatuan}
  - {id: RS2, side: Red, town: Cabanatuan}
  - {id: RS3, side: Red, town: San Jose}
  - {id: RS4, side: Red, town: San Jose}
questions:
  - {ask: points, side: Red, expect: {points: 12}}
exercise:
  key: points
  rules: [movement-deck]
  explain: Both cards are face up, so both count.
  hints:
    - How many cards are showing?
  wrong:
    - {answer: 5, because: Only Blue's opening turn uses a single card.}
