format: 1
game: yalu
title: Who covers the road?
prompt: A guerrilla and a North Korean division watch the road. Pick every hex in a **Communist** zone.
turn: 7
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703]]}
units:
  - {id: G1, side: Communist, nation: NKPA, type: guerrilla, hex: 0503}
  - {id: NK5, side: Communist, nation: NKPA, hex: 0202, cf: 2}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0703, cf: 3}
questions:
  - {ask: zoc, side: Communist, expect: {hexes: [0102, 0103, 0201, 0203, 0302, 0303]}}
exercise:
  key: hexes
  rules: [8.3.5]
  hints:
    - One of the two has no zone.
  wrong:
    - answer: [0102, 0103, 0201, 0203, 0302, 0303, 0402, 0403, 0502, 0504, 0602, 0603]
      because: A guerrilla has no zone (8.3.5).
