format: 1
game: yalu
title: Two birds
prompt: The US 2nd is next to both North Korean divisions. May it attack the two in one fire?
turn: 7
side: UN
phase: designation
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10}
  - {id: NK5, side: Communist, nation: NKPA, hex: 0402, cf: 2}
  - {id: NK12, side: Communist, nation: NKPA, hex: 0303, cf: 2}
questions:
  - {ask: attack, attackers: [US2], targets: [0402, 0303], expect: {legal: false}}
exercise:
  key: legal
  rules: [10.1.4]
  hints:
    - Where are the targets?
  wrong:
    - answer: true
      because: All the targets of a fire must be in one hex (10.1.4).
