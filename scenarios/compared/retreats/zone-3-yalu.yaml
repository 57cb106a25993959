format: 1
game: yalu
title: Past an enemy
map:
  corners: [0101, 0504]
units:
  - {id: Ours, side: UN, hex: 0402, cf: 6, ma: 6, size: regiment}
  - {id: Enemy, side: Communist, hex: 0503, cf: 4, ma: 6}
  - {id: Flank, side: Communist, hex: 0304, cf: 4, ma: 6}
script:
  - say: Forced into a zone, it is eliminated (8.3.3).
    question: {ask: retreat, unit: Ours, path: [0303, 0202], expect: {open: false}}
