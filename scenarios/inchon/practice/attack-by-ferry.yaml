format: 1
game: inchon
title: Into the boats
prompt: 1/5, a <from cf=7>, attacks through a **UN ferry**. What is its strength?
like: inchon/practice/across-the-han
markers: {un-ferry: [0403/0503]}
questions:
  - {ask: attack, attackers: [1/5], targets: [0503], expect: {attack: 3}}
exercise:
  rules: [10.19.8]
  key: attack
  explain: Half of <from cf=7>, with the remainder dropped.
  hints:
    - It can attack, but not at its best.
  wrong:
    - answer: 7
      because: An attack by ferry is at half strength.
    - answer: 4
      because: Drop the remainder.
