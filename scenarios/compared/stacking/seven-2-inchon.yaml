format: 1
game: inchon
title: Seven in one place
map:
  corners: [0201, 0403]
units:
  - {id: '1', side: UN, hex: 0302, cf: 6, pr: 3, ma: 10}
  - {id: '2', side: UN, hex: 0302, cf: 6, pr: 3, ma: 10}
  - {id: '3', side: UN, hex: 0302, cf: 6, pr: 3, ma: 10}
  - {id: '4', side: UN, hex: 0302, cf: 6, pr: 3, ma: 10}
  - {id: '5', side: UN, hex: 0302, cf: 6, pr: 3, ma: 10}
  - {id: '6', side: UN, hex: 0302, cf: 6, pr: 3, ma: 10}
  - {id: '7', side: UN, hex: 0302, cf: 6, pr: 3, ma: 10}
script:
  - say: The owner eliminates four (8.3B).
    question: {ask: stack, hex: 0302, expect: {legal: false}}
