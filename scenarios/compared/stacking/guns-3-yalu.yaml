format: 1
game: yalu
title: Three, and their guns
map:
  corners: [0101, 0303]
units:
  - {id: '1', side: UN, hex: 0202, cf: 6, ma: 6, size: regiment}
  - {id: '2', side: UN, hex: 0202, cf: 6, ma: 6, size: regiment}
  - {id: '3', side: UN, hex: 0202, cf: 6, ma: 6, size: regiment}
  - {id: Guns, side: UN, hex: 0202, cf: 1, ma: 6, size: battalion, type: artillery}
script:
  - say: Artillery stacks for nothing (7.2.4).
    question: {ask: stack, hex: 0202, expect: {legal: true}}
