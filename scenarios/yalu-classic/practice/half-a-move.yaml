format: 1
game: yalu-classic
title: Half a move
prompt: The 112th has <from ma=6> MP, and is marked Isolated. May it march three clear hexes, by 0303 and 0403 to 0503?
turn: 7
side: Communist
phase: movement
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0203, cf: 5, army: 38, isolated: true}
questions:
  - {ask: move, unit: 112, path: [0303, 0403, 0503], expect: {legal: true}}
exercise:
  key: legal
  rules: [21]
  hints:
    - Isolation halves something.
  wrong:
    - answer: false
      because: Halved, it still has <from ma=3> MP (§21).
