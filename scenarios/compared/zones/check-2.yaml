format: 1
game: yalu
title: On the Yalu
prompt: You are playing **Yalu**. May our unit move to 0402 and then on to 0502?
map:
  corners: [0201, 0605]
units:
  - {id: Enemy, side: Communist, hex: 0403, cf: 4, ma: 6}
  - {id: Ours, side: UN, hex: 0303, cf: 6, ma: 6, size: regiment}
questions:
  - {ask: move, unit: Ours, path: [0402, 0502], expect: {legal: false}}
exercise:
  key: legal
  rules: [8.3.1.3]
  explain: It may slip one hex along the zone, and no more.
  hints: ['The first step is from zone to zone. What follows such a step?']
  wrong:
    - {answer: true, because: 'The first step is legal, but it ends the move (8.3.1.3).'}
