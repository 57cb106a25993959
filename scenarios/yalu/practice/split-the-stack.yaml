format: 1
game: yalu
title: Two targets, two points
prompt: You have 2 ASP, and here a supplied attack costs 1. Designate supplied attacks on **both** ROK hexes, with all three divisions.
turn: 7
side: Communist
phase: designation
phases: 1
asp: 2
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: ROK6, side: UN, nation: ROK, hex: 0303, cf: 4}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
exercise:
  goal:
    - {ask: tracks, expect: {asp: 0}}
  solution: [{do: attack, units: [112, 113], hexes: [0403]}, {do: attack, units: [114], hexes: [0303]}]
  rules: [10.5.1, 10.5.2, 10.5, 10.5.4, 11.4.1, 11.4]
  hints:
    - A stack may divide its units among targets. You pay by the hex.
  wrong:
    - play: [{do: attack, units: [112, 113], hexes: [0403]}, {do: attack, units: [112], hexes: [0303]}]
      because: Each unit attacks one hex only (10.5.2).
    - play: [{do: attack, units: [112, 113], hexes: [0403], number: 2}]
      because: The attack and its artillery would need 3 ASP (11.4.1).
