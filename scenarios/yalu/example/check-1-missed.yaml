format: 1
game: yalu
title: If the ROK 8th had missed
prompt: Suppose its defensive fire had left NK5 in the attack, for <from cf=33> factors in all. On which column is the assault?
turn: 1
map:
  corners: [0910, 1415]
  from: yalu
units:
  - {id: ROK8, side: UN, nation: ROK, hex: 1113, cf: 4}
  - {id: 58, side: Communist, nation: PVA, hex: 1012, cf: 4, army: 20}
  - {id: 59, side: Communist, nation: PVA, hex: 1012, cf: 4, army: 20}
  - {id: 60, side: Communist, nation: PVA, hex: 1013, cf: 4, army: 20}
  - {id: 89, side: Communist, nation: PVA, hex: 1013, cf: 4, army: 20}
  - {id: NK5, side: Communist, nation: NKPA, hex: 1013, cf: 2}
  - {id: 124, side: Communist, nation: PVA, hex: 1212, cf: 5, army: 42}
  - {id: 125, side: Communist, nation: PVA, hex: 1212, cf: 5, army: 42}
  - {id: 126, side: Communist, nation: PVA, hex: 1212, cf: 5, army: 42}
questions:
  - {ask: attack, attackers: [58, 59, 60, 89, NK5, 124, 125, 126], targets: [1113], expect: {column: "8:1"}}
exercise:
  key: column
  rules: [10.2.1]
  hints:
    - Divide <from cf=33> by 4.
  wrong:
    - {answer: "6:1", because: That was with <from cf=31> factors. NK5's 2 lift it past 32.}
