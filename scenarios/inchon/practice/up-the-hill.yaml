format: 1
game: inchon
title: Uphill
prompt: 1/5, a <from cf=7>, attacks <from cf=4> on a **hill**. Which **column**?
phase: combat
map: {corners: [0101, 0705], terrain: {hill: [0403, 0503]}}
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0403, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [1/5], targets: [0403], expect: {column: "1:2"}}
exercise:
  rules: [10.19.3]
  key: column
  explain: <from cf=7> against <from cf=4> is <from cf=1:1>, and the next column to the left is <from cf=1:2>.
  hints:
    - Round for the defender, and then shift.
  wrong:
    - answer: "1:1"
      because: Those are the odds before the hill's shift.
    - answer: "1:3"
      because: Two columns is a town's shift. A hill is worth less.
