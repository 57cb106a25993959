format: 1
game: inchon
title: At red's ferry
prompt: 1/5 has just marched up to an **NKPA ferry**. May red's 1/22 attack it across that ferry?
like: inchon/practice/red-ferry
phase: combat
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [1/22], targets: [0403], expect: {legal: false}}
exercise:
  rules: [10.19.7]
  key: legal
  explain: The ferry went the moment that the Marines reached it, so neither side attacks there.
  hints:
    - What happens to a red ferry when a UN unit comes beside it?
  wrong:
    - answer: true
      because: The ferry no longer exists (9.7B).
