format: 1
game: inchon
title: Once more?
prompt: 1/22 has already beaten off one attack in this phase. May 2/5, which has not fought, **attack it again**?
phase: combat
map: {corners: [0101, 0705]}
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0402, cf: 7, pr: 5, ma: 10, fought: true}
  - {id: 2/5, side: UN, type: marine, formation: 1-marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0403, cf: 4, pr: 3, ma: 8, fought: true}
questions:
  - {ask: attack, attackers: [2/5], targets: [0403], expect: {legal: false}}
exercise:
  rules: [10.3]
  key: legal
  explain: The two battalions should have attacked together. Only bombardment can hit 1/22 again.
  hints:
    - There is a limit for defenders as well as for attackers.
  wrong:
    - answer: true
      because: 2/5 is fresh, but no unit is attacked twice in a phase (10.3B).
