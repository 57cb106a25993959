format: 1
game: yalu
title: Tanks on the road
prompt: On our chart a road hex costs a UN division <chart terrain road un-division=½> MP, and a smaller unit <chart terrain road un-other=⅓>. What do the tanks pay to drive from 0103 to 0703?
turn: 7
side: UN
phase: movement
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703]]}
units:
  - {id: TK1, side: UN, nation: US, type: tank, size: battalion, hex: 0103, cf: 1}
questions:
  - {ask: move, unit: TK1, path: [0203, 0303, 0403, 0503, 0603, 0703], expect: {cost: 2}}
exercise:
  key: cost
  rules: [12.1.9]
  hints:
    - They enter six hexes. Which rate is theirs?
  wrong:
    - answer: 3
      because: Tanks and artillery use the rate for smaller units (12.1.9).
    - answer: 6
      because: They use the road like other units (12.1.9).
