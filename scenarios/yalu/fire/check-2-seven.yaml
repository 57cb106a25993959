format: 1
game: yalu
title: The missing column
prompt: Six divisions, <from cf=30> factors in all, assault the ROK 7th. On which column?
map:
  corners: [0101, 0604]
  terrain: {rough: [0101, 0201, 0202]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: 118, side: Communist, nation: PVA, hex: 0502, cf: 5, army: 40}
  - {id: 119, side: Communist, nation: PVA, hex: 0502, cf: 5, army: 40}
  - {id: 120, side: Communist, nation: PVA, hex: 0502, cf: 5, army: 40}
  - {id: ROK7, side: UN, nation: ROK, hex: 0402, cf: 4}
questions:
  - {ask: attack, attackers: [112, 113, 114, 118, 119, 120], targets: [0402], expect: {column: "6:1"}}
exercise:
  key: column
  rules: [10.2.1]
  hints:
    - The table has no 7:1.
  wrong:
    - {answer: "8:1", because: "That needs <from cf=32> factors. With no 7:1, you drop to the column below."}
