format: 1
game: yalu
title: A second helping
prompt: The 112th has assaulted the ROK 7th, and missed. The 113th was designated against the same hex, and has not fired. May it fire at the ROK 7th?
turn: 7
side: Communist
phase: assault
attacks: [{hexes: [0403], units: [112, 113], kind: supplied}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38, fired: true}
  - {id: 113, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4, targeted: true}
questions:
  - {ask: attack, attackers: [113], targets: [0403], expect: {legal: false}}
exercise:
  key: legal
  rules: [10.1.2, 10.1]
  hints:
    - The limit is on targets as well as firers.
  wrong:
    - answer: true
      because: A unit is fired at only once in a Combat Phase (10.1.2).
