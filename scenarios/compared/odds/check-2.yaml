format: 1
game: inchon
title: At Inchon
prompt: You are playing **Inchon**. A strength of 11 attacks 4. What are the odds?
map:
  corners: [0101, 0503]
units:
  - {id: Enemy, side: NKPA, hex: 0302, cf: 4, pr: 3, ma: 10}
  - {id: Ours, side: UN, hex: 0202, cf: 11, pr: 3, ma: 10}
questions:
  - {ask: attack, attackers: [Ours], targets: [0302], expect: {odds: '2:1'}}
exercise:
  key: odds
  rules: ['10.5']
  explain: One more factor would make it 3:1.
  hints: ['Who gets the remainder?']
  wrong:
    - {answer: '3:1', because: 'That is the Forgotten War''s rule, not Inchon''s. The remainder goes to the defender (10.5C).'}
