format: 1
game: yalu
title: On the Yalu
prompt: You are playing **Yalu**. A US regiment holds 0303. Is a retreat through 0303 to 0202 open?
map:
  corners: [0101, 0504]
units:
  - {id: Ours, side: UN, hex: 0402, cf: 6, ma: 6, size: regiment}
  - {id: Enemy, side: Communist, hex: 0503, cf: 4, ma: 6}
  - {id: Flank, side: Communist, hex: 0304, cf: 4, ma: 6}
  - {id: US, side: UN, hex: 0303, cf: 6, ma: 6, size: regiment}
questions:
  - {ask: retreat, unit: Ours, path: [0303, 0202], expect: {open: true}}
exercise:
  key: open
  rules: [8.2.4]
  explain: In Yalu, look at the friend's flag.
  hints: ['Whose troops open a Communist zone?']
  wrong:
    - {answer: false, because: That would be so with only Koreans there. US and British units open the zone (8.2.4).}
