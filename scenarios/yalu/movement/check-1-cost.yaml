format: 1
game: yalu
title: Count the cost
prompt: The river is frozen. How many MP does the 118th spend to march by 0302 to 0303?
map:
  corners: [0101, 0605]
  terrain: {rough: [0302, 0202, 0402], mountain: [0303, 0403, 0101]}
  hexsides: {river: [0102/0103, 0202/0103, 0202/0203, 0202/0303, 0302/0303, 0402/0303, 0402/0403, 0402/0503, 0502/0503, 0602/0503, 0602/0603]}
units:
  - {id: 118, side: Communist, nation: PVA, hex: 0301, cf: 5, army: 40}
questions:
  - {ask: move, unit: 118, path: [0302, 0303], expect: {cost: 5}}
exercise:
  key: cost
  rules: [9.1.1]
  hints:
    - One hex is rough, and the other is mountain.
  wrong:
    - {answer: 6, because: In Subfreezing Overcast the river costs nothing.}
