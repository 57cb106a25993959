format: 1
game: yalu
title: Over a river
map:
  corners: [0101, 0504]
  hexsides:
    river: [0302/0401, 0302/0402, 0303/0402, 0303/0403, 0304/0403]
units:
  - {id: Ours, side: UN, hex: 0402, cf: 6, ma: 6, size: regiment}
  - {id: Enemy, side: Communist, hex: 0503, cf: 4, ma: 6}
script:
  - say: Rivers slow a march, but do not bar a retreat (10.3.5).
    question: {ask: retreat, unit: Ours, path: [0303, 0202], expect: {open: true}}
