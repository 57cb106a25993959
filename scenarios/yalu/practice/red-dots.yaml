format: 1
game: yalu
title: On the red dots
prompt: The 38th Army is on a red-dot hex, 0204, and the 115th is in 0504. All are in supply. How many factors count toward victory?
turn: 25
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
  routes: {parallel: [[0102, 0202, 0302, 0402, 0502, 0602, 0702]]}
  places: {south-of-parallel: [0103-0705], red-dot: [0104, 0204, 0205]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0204, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0204, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0204, cf: 5, army: 38}
  - {id: 115, side: Communist, nation: PVA, hex: 0504, cf: 5, army: 39}
questions:
  - {ask: victory, expect: {points: 5}}
exercise:
  key: points
  rules: [20.2]
  hints:
    - Not every hex south of the line counts.
  wrong:
    - answer: 20
      because: The red-dot hexes do not count as south of the Parallel (20.2).
