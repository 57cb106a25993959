format: 1
game: yalu
title: Out of rolling stock
prompt: Two UN divisions have gone by rail this turn. May the ROK 6th ride to 0503?
turn: 7
side: UN
phase: movement
railed: 18
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
  routes: {rail: [[0103, 0203, 0303, 0403, 0503, 0603, 0703]]}
units:
  - {id: ROK6, side: UN, nation: ROK, hex: 0103, cf: 4}
  - {id: US2, side: UN, nation: US, hex: 0703, cf: 10, moved: true}
  - {id: US3, side: UN, nation: US, hex: 0703, cf: 10, moved: true}
questions:
  - {ask: rail, unit: ROK6, hex: 0503, expect: {legal: false}}
exercise:
  key: legal
  rules: [9.3.2.4]
  hints:
    - Do the ROK have trains of their own?
  wrong:
    - answer: true
      because: The whole UN side shares two divisions a turn (9.3.2.4).
