format: 1
game: inchon
title: Four in one place
map:
  corners: [0201, 0403]
units:
  - {id: '1', side: UN, hex: 0302, cf: 6, pr: 3, ma: 10}
  - {id: '2', side: UN, hex: 0302, cf: 6, pr: 3, ma: 10}
  - {id: '3', side: UN, hex: 0302, cf: 6, pr: 3, ma: 10}
  - {id: '4', side: UN, hex: 0302, cf: 6, pr: 3, ma: 10}
script:
  - say: Three battalions are the limit (8.1A).
    question: {ask: stack, hex: 0302, expect: {legal: false}}
