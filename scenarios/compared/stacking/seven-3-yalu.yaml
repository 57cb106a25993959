format: 1
game: yalu
title: Seven in one place
map:
  corners: [0101, 0303]
units:
  - {id: '1', side: UN, hex: 0202, cf: 6, ma: 6, size: regiment}
  - {id: '2', side: UN, hex: 0202, cf: 6, ma: 6, size: regiment}
  - {id: '3', side: UN, hex: 0202, cf: 6, ma: 6, size: regiment}
  - {id: '4', side: UN, hex: 0202, cf: 6, ma: 6, size: regiment}
  - {id: '5', side: UN, hex: 0202, cf: 6, ma: 6, size: regiment}
  - {id: '6', side: UN, hex: 0202, cf: 6, ma: 6, size: regiment}
  - {id: '7', side: UN, hex: 0202, cf: 6, ma: 6, size: regiment}
script:
  - say: One too many, and **all** are neutralized (7.3).
    question: {ask: stack, hex: 0202, expect: {legal: false}}
