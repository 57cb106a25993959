format: 1
game: yalu
title: A long ride
prompt: The weather does not slow trains this turn. May the 112th ride from 0102 to 1302?
turn: 7
side: Communist
phase: movement
map:
  corners: [0101, 1404]
  routes: {rail: [[0102, 0202, 0302, 0402, 0502, 0602, 0702, 0802, 0902, 1002, 1102, 1202, 1302, 1402]]}
  terrain: {rough: [0101, 0201, 0701, 0801, 1304], mountain: [0901]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0102, cf: 5, army: 38}
questions:
  - {ask: rail, unit: 112, hex: 1302, expect: {legal: true}}
exercise:
  key: legal
  rules: [9.2.2.2]
  hints:
    - Count the hexes entered, and not the one where it starts.
  wrong:
    - answer: false
      because: That is twelve hexes, which is just allowed (9.2.2.2).
