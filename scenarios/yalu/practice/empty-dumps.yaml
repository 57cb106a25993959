format: 1
game: yalu
title: With empty dumps
prompt: The Communists have no ASP. May the 112th and 113th attack the ROK 7th at all?
turn: 7
side: Communist
phase: designation
asp: 0
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
questions:
  - {ask: attack, attackers: [112, 113], targets: [0403], kind: unsupplied, expect: {legal: true}}
exercise:
  key: legal
  rules: [10.5.5]
  hints:
    - There are three kinds of attack.
  wrong:
    - answer: false
      because: An unsupplied attack is free, at half strength (10.5.5).
