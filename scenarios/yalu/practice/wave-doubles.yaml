format: 1
game: yalu
title: Twice the weight
prompt: The 112th and 113th, <from cf=5> factors each, make a human wave. What is their firing strength?
turn: 7
side: Communist
phase: designation
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
questions:
  - {ask: attack, attackers: [112, 113], targets: [0403], kind: human-wave, expect: {attack: 20}}
exercise:
  key: attack
  rules: [10.9.2]
  hints:
    - A wave changes their strength in one direction only.
  wrong:
    - answer: 10
      because: A wave doubles them as they attack (10.9.2).
