format: 1
game: korea95
title: Three, and their guns
map:
  corners: [0201, 0403]
units:
  - {id: '1', side: South, hex: 0302, cf: 6, ma: 6, size: brigade}
  - {id: '2', side: South, hex: 0302, cf: 6, ma: 6, size: brigade}
  - {id: '3', side: South, hex: 0302, cf: 6, ma: 6, size: brigade}
  - {id: Guns, side: South, hex: 0302, cf: 6, ma: 6, size: brigade, type: artillery}
script:
  - say: Guns count like anyone else (5.3).
    question: {ask: stack, hex: 0302, expect: {legal: false}}
