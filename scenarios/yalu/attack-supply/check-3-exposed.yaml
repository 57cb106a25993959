format: 1
game: yalu
title: An easy mark
prompt: The 79th is making an **unsupplied** attack. On which column does the ROK 7th make its defensive fire?
turn: 7
side: Communist
phase: defensive-fire
attacks: [{hexes: [0402], units: [79], kind: unsupplied}]
map:
  corners: [0101, 0604]
  terrain: {rough: [0101, 0201, 0202]}
units:
  - {id: 79, side: Communist, nation: PVA, hex: 0302, cf: 4, army: 27}
  - {id: ROK7, side: UN, nation: ROK, hex: 0402, cf: 4}
questions:
  - {ask: attack, attackers: [ROK7], targets: [0302], kind: defensive-fire, expect: {column: "2:1"}}
exercise:
  key: column
  rules: [11.4.3]
  hints:
    - For how much of the Combat Phase does the halving last?
  wrong:
    - {answer: "1:1", because: Unsupplied attackers are halved in the Defensive Fire Subphase too (11.4.3).}
