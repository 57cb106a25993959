format: 1
game: inchon
title: Dug in together
prompt: Two battalions of <from cf=4> share a finished **improved position**. What is their **defence**?
phase: combat
map: {corners: [0101, 0705]}
markers: {ip: [0403]}
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, formation: 1-marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0403, cf: 4, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0403, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [1/5, 2/5], targets: [0403], expect: {defence: 10}}
exercise:
  rules: [10.19.4]
  key: defence
  explain: <from cf=4> + <from cf=4>, and 2 for the position.
  hints:
    - The position adds a fixed amount to the hex.
  wrong:
    - answer: 12
      because: The bonus is for the hex, and not for each unit.
    - answer: 8
      because: The position adds to the total, as well as to PR.
    - answer: 16
      because: A position adds, and does not double.
