format: 1
game: inchon
title: No surprise
prompt: The **Red Wall** is in force. On turn 1, two battalions, <from cf=14> in all, attack <from cf=4> in open country. Which **column**?
options: [17.8]
turn: 1
phase: combat
map: {corners: [0101, 0705]}
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, formation: 1-marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0403, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [1/5, 2/5], targets: [0403], expect: {column: "3:1"}}
exercise:
  rules: [17.8]
  key: column
  explain: An enemy who expects the landing gives away no column.
  hints:
    - What does the UN usually get on turn 1, and why?
  wrong:
    - answer: "4:1"
      because: The Red Wall takes away the Invasion Turn's shift (17.8D).
