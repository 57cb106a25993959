format: 1
game: yalu
title: A hungry wave
prompt: Two <from cf=4>-<from ma=6> divisions make a human wave, and one of them is isolated. What is their total strength in the assault?
map:
  corners: [0101, 0604]
  terrain: {rough: [0101, 0201, 0202]}
units:
  - {id: 79, side: Communist, nation: PVA, hex: 0302, cf: 4, army: 27}
  - {id: 80, side: Communist, nation: PVA, hex: 0502, cf: 4, army: 27, isolated: true}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0402, cf: 3}
questions:
  - {ask: attack, attackers: [79, 80], targets: [0402], kind: human-wave, expect: {attack: 12}}
exercise:
  key: attack
  rules: [10.9.2, 10.9.3]
  hints:
    - An isolated unit may join a wave. Halve it, and then double everyone.
  wrong:
    - {answer: 16, because: "The isolated division is halved first, so it gives only its printed <from cf=4>."}
    - {answer: 8, because: "Both divisions may take part, and the wave is doubled."}
