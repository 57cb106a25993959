format: 1
game: yalu
title: A ship inshore
prompt: The destroyers are next to the 79th. May it attack them?
turn: 7
side: Communist
phase: designation
map:
  corners: [0101, 0705]
  terrain: {sea: [0601-0705], rough: [0101, 0201, 0202]}
units:
  - {id: 79, side: Communist, nation: PVA, hex: 0503, cf: 4, army: 27}
  - {id: DD1, side: UN, nation: US, type: dd, hex: 0603, cf: 1}
questions:
  - {ask: attack, attackers: [79], targets: [0603], expect: {legal: false}}
exercise:
  key: legal
  rules: [12.1.8]
  hints:
    - Which support units can ever be targets?
  wrong:
    - answer: true
      because: Ships and aircraft cannot be attacked (12.1.8).
