format: 1
game: yalu
title: Which hexes does it watch?
map:
  corners: [0201, 0605]
  places:
    city: [0402]
units:
  - {id: Enemy, side: Communist, hex: 0403, cf: 4, ma: 6}
script:
  - say: All six. Only reservoirs and estuaries stop a zone (8.2.1).
    question: {ask: zoc, side: Communist, expect: {hexes: [0402, 0503, 0504, 0404, 0304, 0303]}}
