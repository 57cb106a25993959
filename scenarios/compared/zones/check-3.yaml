format: 1
game: korea95
title: In 1995
prompt: You are playing **Korea '95**. May our unit move through 0404 and 0304 to 0205?
map:
  corners: [0101, 0505]
units:
  - {id: Enemy, side: North, hex: 0303, cf: 4, ma: 6}
  - {id: Ours, side: South, hex: 0403, cf: 6, ma: 6, size: brigade}
questions:
  - {ask: move, unit: Ours, path: [0404, 0304, 0205], expect: {legal: true}}
exercise:
  key: legal
  rules: ['4.5']
  explain: Only a hex with an enemy in it is closed.
  hints: ['What does this game say about zones?']
  wrong:
    - {answer: false, because: That is Inchon's and Yalu's rule. Korea '95 has no zones (4.5).}
