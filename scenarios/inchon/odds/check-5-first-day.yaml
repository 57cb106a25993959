format: 1
game: inchon
title: The first day
prompt: It is **turn 1**. Two Marine battalions (CF <from cf=7> each) and their tanks (<from cf=3>) attack from one hex. The town holds infantry (<from cf=3>) and tanks (<from cf=2>). Which column is used?
turn: 1
phase: second-landing
map:
  corners: [0101, 0805]
  terrain: {urban: [0503, 0504, 0604], hill: [0701, 0801]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: A/1 Tank, side: UN, type: armor, size: company, hex: 0403, cf: 3, pr: 4, ma: 12}
  - {id: 1/226, side: NKPA, hex: 0503, cf: 3, pr: 2, ma: 8}
  - {id: 1/42, side: NKPA, type: armor, size: company, hex: 0503, cf: 2, pr: 3, ma: 12}
questions:
  - {ask: attack, attackers: [1/5, 2/5, A/1 Tank], targets: [0503], expect: {odds: "3:1", column: "2:1"}}
exercise:
  key: column
  rules: [10.21, 10.22]
  explain: <from cf=17> against <from cf=5> is <from cf=3:1>. The town takes two columns, turn 1 gives one back, and the tanks cancel out.
  hints: ["There are four shifts. Two of them cancel."]
  wrong:
    - {answer: "1:1", because: "One shift for the UN is missing. It has combined arms, and on turn 1 it gets a column in every battle (10.22)."}
    - {answer: "3:1", because: "Defenders earn combined arms too (10.21B), and the town is worth two columns."}
