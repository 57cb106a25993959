format: 1
game: yalu
title: Whose points?
prompt: The ASP track stands at 8. May the UN spend 2 of them on artillery for the US 2nd's attack?
turn: 7
side: UN
phase: designation
asp: 8
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10}
questions:
  - {ask: attack, attackers: [US2], targets: [0402], artillery: 2, expect: {legal: false}}
exercise:
  key: legal
  rules: [11.1]
  hints:
    - Whose supply does the track measure?
  wrong:
    - answer: true
      because: Only the Communists have ASP (11.1).
