format: 1
game: yalu
title: Tanks and a battalion
prompt: A US battalion and a tank unit share 0403. Pick every hex in a **UN** zone.
turn: 7
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 1/9/2, side: UN, nation: US, size: battalion, hex: 0403, cf: 1}
  - {id: TK1, side: UN, nation: US, type: tank, size: battalion, hex: 0403, cf: 1}
  - {id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0105, cf: 3}
  - {id: 112, side: Communist, nation: PVA, hex: 0301, cf: 5, army: 38}
questions:
  - {ask: zoc, side: UN, expect: {hexes: [0104, 0204, 0205]}}
exercise:
  key: hexes
  rules: [12.1.10]
  hints:
    - Two small units together have a zone. Are the tanks one of them?
  wrong:
    - answer: [0104, 0204, 0205, 0303, 0304, 0402, 0404, 0503, 0504]
      because: Support units have no zone, and do not help a battalion to one (12.1.10).
