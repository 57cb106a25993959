format: 1
game: inchon
title: Which hexes does it watch?
map:
  corners: [0101, 0505]
  terrain:
    urban: [0302]
units:
  - {id: Enemy, side: NKPA, hex: 0303, cf: 4, pr: 3, ma: 10}
script:
  - predict: An enemy unit stands beside a town. How many hexes are in its zone of control, in each game?
    say: No zone reaches into a town (5.2B).
    question: {ask: zoc, side: NKPA, expect: {hexes: [0403, 0404, 0304, 0204, 0203]}}
