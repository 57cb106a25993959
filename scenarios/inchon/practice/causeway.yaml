format: 1
game: inchon
title: Down the causeway
prompt: 3/5 and 2/5, each a <from cf=7>, attack Inchon along the **causeway** from Wolmi-do. What is their total?
phase: combat
map: {from: inchon, corners: [1307, 2012]}
units:
  - {id: 3/5, side: UN, type: marine, formation: 1-marine, hex: 1510, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, formation: 1-marine, hex: 1510, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 1610, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [3/5, 2/5], targets: [1610], expect: {attack: 7}}
exercise:
  rules: [10.19.9]
  key: attack
  explain: Add first, and then halve.
  hints:
    - The causeway is narrow.
  wrong:
    - answer: 14
      because: The causeway halves those who cross it.
    - answer: 6
      because: Halve the total, and not each battalion.
