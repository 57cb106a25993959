format: 1
game: yalu
title: Four in a hex
prompt: Four Chinese divisions and a conscript are in 0303. Is the stack legal?
turn: 7
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 58, side: Communist, nation: PVA, hex: 0303, cf: 4, army: 20}
  - {id: 59, side: Communist, nation: PVA, hex: 0303, cf: 4, army: 20}
  - {id: 60, side: Communist, nation: PVA, hex: 0303, cf: 4, army: 20}
  - {id: 89, side: Communist, nation: PVA, hex: 0303, cf: 4, army: 20}
  - {id: C1, side: Communist, nation: PVA, type: conscript, hex: 0303, cf: 2}
  - {id: US2, side: UN, nation: US, hex: 0504, cf: 10}
questions:
  - {ask: stack, hex: 0303, expect: {legal: true}}
exercise:
  key: legal
  rules: [7.1.1, 7.1]
  hints:
    - Look at their army numbers.
  wrong:
    - answer: false
      because: A whole Chinese army may stack, and conscripts are free (7.1.1).
