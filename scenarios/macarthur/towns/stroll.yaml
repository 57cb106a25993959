format: 1
game: macarthur
title: Move some units
prompt: Click a blue unit, then click a town to send it there. The number beside each town is the price in points, and here you have as many as you like. Click several units first to move them together. **Back** undoes anything.
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Lingayen, size: large}
  - {id: BL2, side: Blue, town: Lingayen, size: large}
  - {id: BS1, side: Blue, town: Lingayen}
  - {id: BS2, side: Blue, town: Lingayen}
  - {id: BS3, side: Blue, town: Iba}
  - {id: RL1, side: Red, town: Cabanatuan, size: large}
  - {id: RS1, side: Red, town: Cabanatuan}
