format: 1
game: yalu
title: American stores
prompt: You have no ASP left, and your roll will be a 2. End the phase with **2 ASP**.
turn: 7
side: Communist
phase: assault
phases: 1
dice: [2]
asp: 0
attacks: [{hexes: [0403], units: [112, 113, 114, 115, 116, 117], kind: supplied}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 115, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 39}
  - {id: 116, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 39}
  - {id: 117, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 39}
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10}
exercise:
  goal:
    - {ask: tracks, expect: {asp: 2}}
  solution: [{do: fire, units: [112, 113, 114, 115, 116, 117], hexes: [0403]}, {roll: 2}, {do: advance, units: [112], hexes: [0403]}]
  rules: [11.2.3]
  hints:
    - Destroying the division is only half of it.
  wrong:
    - play: [{do: fire, units: [112, 113, 114, 115, 116, 117], hexes: [0403]}, {roll: 2}, done]
      because: The stores are taken only by advancing into the hex (11.2.3).
