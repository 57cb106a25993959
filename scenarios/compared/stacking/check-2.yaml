format: 1
game: inchon
title: At Inchon
prompt: You are playing **Inchon**. Three infantry battalions and an artillery battalion share a hex. Is this stack legal?
map:
  corners: [0201, 0403]
units:
  - {id: '1', side: UN, hex: 0302, cf: 6, pr: 3, ma: 10}
  - {id: '2', side: UN, hex: 0302, cf: 6, pr: 3, ma: 10}
  - {id: '3', side: UN, hex: 0302, cf: 6, pr: 3, ma: 10}
  - {id: Guns, side: UN, hex: 0302, cf: 6, pr: 3, ma: 10, type: artillery, range: 4}
questions:
  - {ask: stack, hex: 0302, expect: {legal: false}}
exercise:
  key: legal
  rules: ['8.1']
  explain: One must leave before the phase ends.
  hints: ['Is any kind of land unit free?']
  wrong:
    - {answer: true, because: 'That is Yalu''s rule, not Inchon''s. Guns are a battalion like any other (8.1A).'}
