format: 1
game: yalu
title: A late volunteer
prompt: Only the 112th was designated against the ROK 7th. Now that defensive fire is over, may the 113th join its assault?
turn: 7
side: Communist
phase: assault
attacks: [{hexes: [0403], units: [112], kind: supplied}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
questions:
  - {ask: attack, attackers: [112, 113], targets: [0403], expect: {legal: false}}
exercise:
  key: legal
  rules: [10.7.2]
  hints:
    - When are attackers named?
  wrong:
    - answer: true
      because: Only designated units assault (10.7.2).
