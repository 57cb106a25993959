format: 1
game: inchon
title: In the open
prompt: Two battalions, <from cf=14> in all, attack down **from a hill** against <from cf=4> in open country. Which **column**?
phase: combat
map: {corners: [0101, 0705], terrain: {hill: [0303, 0203]}}
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, formation: 1-marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0403, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [1/5, 2/5], targets: [0403], expect: {column: "3:1"}}
exercise:
  rules: [10.19.1]
  key: column
  explain: Rural ground shifts nothing, and the attacker's own ground never counts.
  hints:
    - Whose hex matters?
  wrong:
    - answer: "4:1"
      because: High ground does nothing for an attacker.
    - answer: "2:1"
      because: A hill helps only the side that defends it.
