format: 1
game: yalu
title: A friend in the way
prompt: The 113th already holds 0303. May the 112th march through that hex to 0203, with no infiltration?
turn: 7
side: Communist
phase: movement
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
questions:
  - {ask: move, unit: 112, path: [0303, 0203], expect: {legal: false}}
exercise:
  key: legal
  rules: [8.2.2, 8.3.1.1, 8.3.1]
  hints:
    - Whose zone covers 0303?
  wrong:
    - answer: true
      because: A friend does not lift a zone for movement, so the 112th stops in 0303 (8.2.2).
