format: 1
game: inchon
title: Three, and their guns
map:
  corners: [0201, 0403]
units:
  - {id: '1', side: UN, hex: 0302, cf: 6, pr: 3, ma: 10}
  - {id: '2', side: UN, hex: 0302, cf: 6, pr: 3, ma: 10}
  - {id: '3', side: UN, hex: 0302, cf: 6, pr: 3, ma: 10}
  - {id: Guns, side: UN, hex: 0302, cf: 6, pr: 3, ma: 10, type: artillery, range: 4}
script:
  - predict: Three infantry counters are joined by artillery. Is there room?
    say: Guns count like anyone else (8.1A).
    question: {ask: stack, hex: 0302, expect: {legal: false}}
