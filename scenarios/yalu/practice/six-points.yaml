format: 1
game: yalu
title: To the last point
prompt: The 112th has <from ma=6> MP, and used only 2 last turn. Rough costs it <chart terrain rough communist=2>. May it march 0203, 0303, 0403, 0503?
turn: 7
side: Communist
phase: movement
map:
  corners: [0101, 0705]
  terrain: {rough: [0203, 0303, 0403, 0202, 0302], mountain: [0101]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0103, cf: 5, army: 38}
questions:
  - {ask: move, unit: 112, path: [0203, 0303, 0403, 0503], expect: {legal: false}}
exercise:
  key: legal
  rules: [9.1.2, 9.1]
  hints:
    - Can MP be saved?
  wrong:
    - answer: true
      because: That is <from ma=7> MP, and last turn's are gone (9.1.2).
