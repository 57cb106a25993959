format: 1
game: yalu
title: Round it down
prompt: The 112th and NK5 assault the ROK 7th. On which column?
map:
  corners: [0101, 0604]
  terrain: {rough: [0101, 0201, 0202]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: NK5, side: Communist, nation: NKPA, hex: 0401, cf: 2}
  - {id: ROK7, side: UN, nation: ROK, hex: 0402, cf: 4}
questions:
  - {ask: attack, attackers: [112, NK5], targets: [0402], expect: {column: "3:2"}}
exercise:
  key: column
  rules: [10.2.1]
  hints:
    - <from cf=7> divided by <from cf=4> is <from cf=1¾>. Which is the highest column that it reaches?
  wrong:
    - {answer: "2:1", because: That needs <from cf=8> factors. Always round in the targets' favour.}
    - {answer: "1:1", because: "There is a column between 1:1 and 2:1."}
