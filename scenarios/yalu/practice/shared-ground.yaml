format: 1
game: yalu
title: Ground that both cover
prompt: Pick every hex in the **UN's** zone of control.
turn: 7
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
questions:
  - {ask: zoc, side: UN, expect: {hexes: [0303, 0304, 0402, 0404, 0503, 0504]}}
exercise:
  key: hexes
  rules: [8.2.6, 8.1.1, 8.1, 8.2]
  hints:
    - Does the Chinese zone take anything away from it?
  wrong:
    - answer: [0304, 0404, 0503, 0504]
      because: Both sides cover 0303 and 0402. Neither zone cancels the other (8.2.6).
