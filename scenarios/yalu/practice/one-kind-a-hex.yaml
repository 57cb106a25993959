format: 1
game: yalu
title: Mixing attacks
prompt: The 112th has designated a supplied attack on 0403. May the 113th add a human wave against that hex?
turn: 7
side: Communist
phase: designation
attacks: [{hexes: [0403], units: [112], kind: supplied}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
  - {id: ROK8, side: UN, nation: ROK, hex: 0403, cf: 4}
questions:
  - {ask: attack, attackers: [113], targets: [0403], kind: human-wave, expect: {legal: false}}
exercise:
  key: legal
  rules: [10.5.3]
  hints:
    - How many kinds of attack can one hex take?
  wrong:
    - answer: true
      because: A hex takes only one kind of attack in a phase (10.5.3).
