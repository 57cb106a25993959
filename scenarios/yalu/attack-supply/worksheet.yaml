format: 1
game: yalu
title: What does a point buy?
prompt: Compare a supplied attack with an unsupplied one. Then add 2 or 4 ASP of artillery.
turn: 7
map:
  corners: [0101, 0605]
  terrain: {rough: [0403, 0404, 0302], mountain: [0101, 0201]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38, isolated: true}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
questions:
  - {ask: attack, attackers: [112, 113, 114], targets: [0403], expect: {attack: 25/2, column: "3:1"}}
