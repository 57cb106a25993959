format: 1
game: macarthur
title: Turn some cards
prompt: Play three turns for each side. Work out the points before you read them, move a little if you like, then press **End movement**.
turn: 1
phases: 24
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
