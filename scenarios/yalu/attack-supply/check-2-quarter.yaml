format: 1
game: yalu
title: Twice halved
prompt: An isolated <counter 79 cf=4>-<from ma=6> division attacks without ASP. What is its strength?
map:
  corners: [0101, 0604]
  terrain: {rough: [0101, 0201, 0202]}
units:
  - {id: 79, side: Communist, nation: PVA, hex: 0302, cf: 4, army: 27, isolated: true}
  - {id: RT, side: UN, nation: Thailand, size: battalion, hex: 0402, cf: 1}
questions:
  - {ask: attack, attackers: [79], targets: [0402], kind: unsupplied, expect: {attack: 1}}
exercise:
  key: attack
  rules: [11.4.3, 5.2.2]
  hints:
    - The two kinds of supply are separate.
  wrong:
    - {answer: 2, because: Isolation and the lack of ASP each halve it (11.4.3).}
