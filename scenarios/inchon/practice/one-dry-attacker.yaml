format: 1
game: inchon
title: One with dry feet
prompt: 1/1K attacks across the stream, and 2/1K from the defender's own bank. Everyone has a PR of <from pr=3>. What is the **die modifier**?
phase: combat
map: {corners: [0101, 0705], hexsides: {minor-river: [0301/0401, 0301/0402, 0302/0402, 0302/0403, 0303/0403, 0303/0404, 0304/0404, 0304/0405, 0305/0405]}}
units:
  - {id: 1/1K, side: UN, type: marine, formation: rok-marine, hex: 0303, cf: 4, pr: 3, ma: 10}
  - {id: 2/1K, side: UN, type: marine, formation: rok-marine, hex: 0402, cf: 4, pr: 3, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0403, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [1/1K, 2/1K], targets: [0403], expect: {drm: 0}}
exercise:
  rules: [10.19.5]
  key: drm
  explain: One attacker on the far bank cancels the stream for all.
  hints:
    - How many attackers must cross for the stream to count?
  wrong:
    - answer: 1
      because: The +1 applies only if every attacker crosses.
