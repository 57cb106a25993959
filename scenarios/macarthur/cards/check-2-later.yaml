format: 1
game: macarthur
title: Three turns in
prompt: "The cards so far, in order: Blue 5, Red 7, Blue 8, Red 10, and now Blue 4. Blue left 3 points unspent last turn. How many has it now?"
turn: 3
phase: movement
blue-cards: [5, 8, 4]
red-cards: [7, 10]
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
  - {ask: points, side: Blue, expect: {points: 14}}
exercise:
  key: points
  rules: [movement-deck]
  explain: Blue's new 4 and Red's 10.
  hints:
    - Each new card covers its owner's last one.
  wrong:
    - {answer: 4, because: Add the card in front of Red.}
    - {answer: 12, because: Blue's 8 is covered. It is Red's card that you add.}
    - {answer: 17, because: Unspent points are not saved.}
    - {answer: 34, because: Only the top card of each pile counts.}
