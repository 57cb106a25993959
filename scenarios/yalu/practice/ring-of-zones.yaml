format: 1
game: yalu
title: Four empty hexes
prompt: Four of the hexes around the ROK 7th are empty, and the south edge is two hexes off. Is it in supply?
turn: 7
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0404, cf: 5, army: 38}
questions:
  - {ask: supply, unit: ROK7, expect: {supplied: false}}
exercise:
  key: supplied
  rules: [8.3.2, 5.1.3, 5.1, 8.3]
  hints:
    - An empty hex is not always an open one.
  wrong:
    - answer: true
      because: Each empty hex is in a Chinese zone, and no line passes there (8.3.2).
