format: 1
game: inchon
title: No help from the fugitives
prompt: 2/22 was beaten earlier in this phase, and retreated onto 1/70. Now 1/5 attacks that hex. What is the **defence**?
phase: combat
map: {corners: [0101, 0705]}
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 1/70, side: NKPA, hex: 0403, cf: 3, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0403, cf: 4, pr: 3, ma: 8, fought: true}
questions:
  - {ask: attack, attackers: [1/5], targets: [0403], expect: {defence: 3}}
exercise:
  rules: [10.13]
  key: defence
  explain: 2/22 adds nothing, but shares whatever result is rolled.
  hints:
    - Has each of them still a fight left in it?
  wrong:
    - answer: 7
      because: A unit that has retreated in this phase adds nothing to a later battle.
    - answer: 5
      because: It is not halved. It does not count at all.
