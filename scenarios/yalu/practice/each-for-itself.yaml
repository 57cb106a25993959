format: 1
game: yalu
title: Two in one hex
prompt: The 112th and 113th are regrouping in one hex. The first roll, for the 112th, is a 12. What does that mean for the 113th?
turn: 7
side: Communist
phase: morale
phases: 1
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38, neutralized: true, regrouping: true}
  - {id: 113, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38, neutralized: true, regrouping: true}
  - {id: US2, side: UN, nation: US, hex: 0504, cf: 10}
exercise:
  options:
    - {text: It fails too, because: A stack does not share a roll (15.3).}
    - {text: "It rolls, with 1 added for its shaken neighbour", because: Others in the hex never affect a check (15.3).}
    - {text: "Nothing: it makes its own roll", right: true}
  solution: [{roll: 12}, {roll: 2}]
  rules: [15.3]
  hints:
    - Is morale checked by the hex, or by the unit?
