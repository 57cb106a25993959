format: 1
game: korea95
title: Over a river
map:
  corners: [0101, 0505]
  hexsides:
    river: [0404/0405, 0404/0304, 0303/0304, 0303/0204, 0203/0204]
units:
  - {id: Ours, side: South, hex: 0304, cf: 6, ma: 6, size: brigade}
  - {id: Enemy, side: North, hex: 0205, cf: 4, ma: 6}
script:
  - say: Never over an unbridged river (7.7).
    question: {ask: retreat, unit: Ours, path: [0303, 0403], expect: {open: false}}
