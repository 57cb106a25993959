format: 1
game: korea95
title: In 1995
prompt: You are playing **Korea '95**. Is a retreat through 0303 to 0403 open?
map:
  corners: [0101, 0505]
  hexsides:
    river: [0404/0405, 0404/0304, 0303/0304, 0303/0204, 0203/0204]
units:
  - {id: Ours, side: South, hex: 0304, cf: 6, ma: 6, size: brigade}
  - {id: Enemy, side: North, hex: 0205, cf: 4, ma: 6}
questions:
  - {ask: retreat, unit: Ours, path: [0303, 0403], expect: {open: false}}
exercise:
  key: open
  rules: ['7.7']
  explain: With no zones, it is rivers that trap units in Korea '95.
  hints: ['What lies between our unit and 0303?']
  wrong:
    - {answer: true, because: The other hex games let a retreat cross a small river. Here only a bridge takes a retreat over a river (7.7).}
