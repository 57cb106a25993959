format: 1
game: yalu
title: In any order
prompt: The attack on 0203 was designated first, and that on 0603 second. May the Communists roll the one on 0603 first?
turn: 7
side: Communist
phase: assault
attacks: [{hexes: [0203], units: [112]}, {hexes: [0603], units: [113]}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38}
  - {id: ROK6, side: UN, nation: ROK, hex: 0203, cf: 4}
  - {id: 113, side: Communist, nation: PVA, hex: 0602, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0603, cf: 4}
questions:
  - {ask: attack, attackers: [113], targets: [0603], expect: {legal: true}}
exercise:
  key: legal
  rules: [10.7.1, 10.7]
  hints:
    - Who decides the order?
  wrong:
    - answer: false
      because: The attacker resolves them in any order (10.7.1).
