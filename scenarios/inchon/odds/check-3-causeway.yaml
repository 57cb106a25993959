format: 1
game: inchon
title: From the island
prompt: 1/5 and 3/5, each with CF <from cf=7>, attack over the causeway. 1/1 joins in from the mainland, but is marked out of supply. What is the total attack strength?
map:
  corners: [0101, 0705]
  terrain:
    shallow-sea: [0101, 0102, 0103, 0104, 0105, 0201, 0202, 0203, 0204, 0205, 0301, 0302, 0304, 0305, 0404, 0405]
    hill: [0303]
    urban: [0403, 0503]
  hexsides: {causeway: [0303/0403]}
  labels: {0303: Wolmi-do}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 1/1, side: UN, type: marine, hex: 0402, cf: 7, pr: 5, ma: 10, oos: 1}
  - {id: 1/226, side: NKPA, hex: 0403, cf: 3, pr: 2, ma: 8}
questions:
  - {ask: attack, attackers: [1/5, 3/5, 1/1], targets: [0403], expect: {attack: 10}}
exercise:
  key: attack
  rules: [10.19, 10.20, 6.8]
  explain: <from cf=14> halved is <from cf=7>, and <from cf=7> halved is <from cf=3>.
  hints: ["The causeway halves those who cross it, and any supply marker halves an attacker.", "Add a stack up before you halve it, and drop remainders."]
  wrong:
    - {answer: 9, because: "Add the stack first and halve once: <from cf=14> becomes <from cf=7>, not <from cf=3> + <from cf=3> (6.8B)."}
    - {answer: 14, because: "Even OOS 1 halves a unit when it attacks (6.7B)."}
    - {answer: 17, because: "The causeway halves the two battalions on the island (10.19.9)."}
