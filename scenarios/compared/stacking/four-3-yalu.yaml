format: 1
game: yalu
title: Four in one place
map:
  corners: [0101, 0303]
units:
  - {id: '1', side: UN, hex: 0202, cf: 6, ma: 6, size: regiment}
  - {id: '2', side: UN, hex: 0202, cf: 6, ma: 6, size: regiment}
  - {id: '3', side: UN, hex: 0202, cf: 6, ma: 6, size: regiment}
  - {id: '4', side: UN, hex: 0202, cf: 6, ma: 6, size: regiment}
script:
  - say: Three regiments make a division, and two divisions fit (7.2.1, 7.2.3).
    question: {ask: stack, hex: 0202, expect: {legal: true}}
