format: 1
game: macarthur
title: Too many
prompt: Blue ends its turn with 4 Large and 8 Small units in Rosales. How many units must it remove?
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Rosales, size: large}
  - {id: BL2, side: Blue, town: Rosales, size: large}
  - {id: BL3, side: Blue, town: Rosales, size: large}
  - {id: BL4, side: Blue, town: Rosales, size: large}
  - {id: BS1, side: Blue, town: Rosales}
  - {id: BS2, side: Blue, town: Rosales}
  - {id: BS3, side: Blue, town: Rosales}
  - {id: BS4, side: Blue, town: Rosales}
  - {id: BS5, side: Blue, town: Rosales}
  - {id: BS6, side: Blue, town: Rosales}
  - {id: BS7, side: Blue, town: Rosales}
  - {id: BS8, side: Blue, town: Rosales}
  - {id: RL1, side: Red, town: Cabanatuan, size: large}
  - {id: RS1, side: Red, town: Cabanatuan}
  - {id: RS2, side: Red, town: Cabanatuan}
questions:
  - {ask: stack, hex: Rosales, expect: {excess: 2}}
exercise:
  key: excess
  rules: [positioning]
  explain: Twelve units, and room for ten.
  hints:
    - Count pieces, and ignore their size.
  wrong:
    - {answer: 0, because: "The limit is ten in all, and not ten of each size."}
    - {answer: 6, because: A Large unit takes no more room than a Small one.}
    - {answer: 12, because: Only the units beyond ten are lost.}
