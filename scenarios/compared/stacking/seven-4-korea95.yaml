format: 1
game: korea95
title: Seven in one place
map:
  corners: [0201, 0403]
units:
  - {id: '1', side: South, hex: 0302, cf: 6, ma: 6, size: brigade}
  - {id: '2', side: South, hex: 0302, cf: 6, ma: 6, size: brigade}
  - {id: '3', side: South, hex: 0302, cf: 6, ma: 6, size: brigade}
  - {id: '4', side: South, hex: 0302, cf: 6, ma: 6, size: brigade}
  - {id: '5', side: South, hex: 0302, cf: 6, ma: 6, size: brigade}
  - {id: '6', side: South, hex: 0302, cf: 6, ma: 6, size: brigade}
  - {id: '7', side: South, hex: 0302, cf: 6, ma: 6, size: brigade}
script:
  - say: Four too many.
    question: {ask: stack, hex: 0302, expect: {legal: false}}
