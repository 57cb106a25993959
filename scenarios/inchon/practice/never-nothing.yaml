format: 1
game: inchon
title: Halved, and halved again
prompt: 1/22 has a factor of <from cf=3>. It is **out of supply** and **shocked**, and attacks. What is its strength?
side: NKPA
phase: combat
map: {corners: [0101, 0705]}
units:
  - {id: 1/1K, side: UN, type: marine, formation: rok-marine, hex: 0303, cf: 4, pr: 3, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0403, cf: 3, pr: 3, ma: 8, oos: 1, shocked: true}
questions:
  - {ask: attack, attackers: [1/22], targets: [0303], expect: {attack: 1}}
exercise:
  rules: [10.18]
  key: attack
  explain: Half of <from cf=3> is <from cf=1>, and no halving goes below that.
  hints:
    - Both halvings apply, but there is a floor.
  wrong:
    - answer: 0
      because: No strength is ever reduced below 1 (10.18B).
    - answer: 3
      because: Supply and shock each halve an attacker (10.18B).
