format: 1
game: yalu
title: Through a friend
map:
  corners: [0101, 0504]
units:
  - {id: Ours, side: UN, hex: 0402, cf: 6, ma: 6, size: regiment}
  - {id: Enemy, side: Communist, hex: 0503, cf: 4, ma: 6}
  - {id: Flank, side: Communist, hex: 0304, cf: 4, ma: 6}
  - {id: ROK, side: UN, hex: 0303, cf: 6, ma: 6, size: division, nation: ROK}
script:
  - say: Only US and British units open a Communist zone. Koreans do not (8.2.4).
    question: {ask: retreat, unit: Ours, path: [0303, 0202], expect: {open: false}}
