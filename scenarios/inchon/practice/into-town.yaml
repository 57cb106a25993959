format: 1
game: inchon
title: Street fighting
prompt: Three battalions, <from cf=21> in all, attack <from cf=4> in a **town**. Which **column**?
phase: combat
map: {corners: [0101, 0705], terrain: {urban: [0403, 0503]}}
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, formation: 1-marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, formation: 1-marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0403, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [1/5, 2/5, 3/5], targets: [0403], expect: {column: "3:1"}}
exercise:
  rules: [10.19.2]
  key: column
  explain: <from cf=5:1>, less two columns.
  hints:
    - Find the odds first, and then shift.
  wrong:
    - answer: "5:1"
      because: Those are the odds before the town's shift.
    - answer: "4:1"
      because: One column is a hill's shift. A town is worth more.
    - answer: "2:1"
      because: A town shifts the column, and does not double the defender.
