format: 1
game: inchon
title: A hungry attack
prompt: 1/5 and 2/5 are stacked, each of strength <from cf=7> and marked **OOS 1**. 3/5 is in supply. All three attack. What is their total strength?
map:
  corners: [0101, 0605]
  terrain: {hill: [0601, 0602, 0105]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0302, cf: 7, pr: 5, ma: 10, oos: 1}
  - {id: 2/5, side: UN, type: marine, hex: 0302, cf: 7, pr: 5, ma: 10, oos: 1}
  - {id: 3/5, side: UN, type: marine, hex: 0404, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0403, cf: 5, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [1/5, 2/5, 3/5], targets: [0403], expect: {attack: 14}}
exercise:
  key: attack
  rules: [6.7, 6.8]
  explain: The stack's <from cf=14> is halved to <from cf=7>, and 3/5 adds its full <from cf=7>.
  hints:
    - "Add up the stack before you halve it."
  wrong:
    - {answer: 13, because: "You halved each <from cf=7> to <from cf=3>. Add the stack first (6.8B)."}
    - {answer: 21, because: "OOS 1 spares the defence, but halves an attack (6.7B)."}
    - {answer: 10, because: "3/5 is in supply, so it is not halved."}
