format: 1
game: yalu
title: Shells but no bullets
prompt: Here a supplied attack costs 3 ASP, and the Communists have 2. May they attack unsupplied, and spend the 2 on artillery?
turn: 7
side: Communist
phase: designation
asp: 2
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
  routes: {parallel: [[0102, 0202, 0302, 0402, 0502, 0602, 0702]]}
  places: {south-of-parallel: [0103-0705]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
questions:
  - {ask: attack, attackers: [112, 113], targets: [0403], kind: unsupplied, artillery: 2, expect: {legal: false}}
exercise:
  key: legal
  rules: [11.5.1]
  hints:
    - Artillery is an extra.
  wrong:
    - answer: true
      because: Artillery goes only with a supplied attack (11.5.1).
