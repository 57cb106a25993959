format: 1
game: inchon
title: Few but good
prompt: These commandos come under shellfire, and must test their quality. What is their **proficiency rating**?
map: {corners: [0101, 0403], terrain: {hill: [0202, 0301]}}
units:
  - {id: SAG, hex: 0202, side: UN, type: commando, cf: 3, pr: 5, ma: 12}
questions:
  - {ask: counter, unit: SAG, expect: {pr: 5}}
exercise:
  rules: [2.10, 2.3]
  key: pr
  explain: A weak unit can still be a steady one.
  hints:
    - It stands between the other two figures.
  wrong:
    - answer: 3
      because: That is its combat factor (2.8).
    - answer: 12
      because: That is its movement allowance (2.11).
