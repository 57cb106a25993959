format: 1
game: inchon
title: At Inchon
prompt: You are playing **Inchon**. May our unit move straight to 0302?
map:
  corners: [0101, 0505]
units:
  - {id: Enemy, side: NKPA, hex: 0303, cf: 4, pr: 3, ma: 10}
  - {id: Ours, side: UN, hex: 0203, cf: 6, pr: 3, ma: 10}
questions:
  - {ask: move, unit: Ours, path: [0302], expect: {legal: false}}
exercise:
  key: legal
  rules: ['5.3']
  explain: It could go round by 0202, and stop in 0302.
  hints: [Both hexes are beside the enemy.]
  wrong:
    - {answer: true, because: 'That is Yalu''s rule, not Inchon''s. Here it must leave the zone first (5.3B).'}
