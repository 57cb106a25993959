format: 1
game: inchon
title: Over a river
map:
  corners: [0201, 0604]
  hexsides:
    minor-river: [0402/0501, 0402/0502, 0403/0502, 0403/0503, 0404/0503]
units:
  - {id: Ours, side: UN, hex: 0502, cf: 6, pr: 3, ma: 10}
  - {id: Enemy, side: NKPA, hex: 0603, cf: 4, pr: 3, ma: 10}
script:
  - predict: Behind our unit is a small river, with no bridge. May it retreat across?
    say: It may go wherever it could move (10.10B).
    question: {ask: retreat, unit: Ours, path: [0403, 0302], expect: {open: true}}
