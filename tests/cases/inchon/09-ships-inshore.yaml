format: 1
game: inchon
title: A ship ignores zones, but not a shallow coast or dry land between two coasts
map:
  corners: [0101, 0106]
  hexsides: {land: [0101/0102]}
  places: {deep-coast: [0101, 0102, 0103, 0104], shallow-coast: [0105]}
units:
  - {id: Kenya, side: UN, type: cl, hex: 0102, cf: 8, range: 15}
  - {id: x, side: NKPA, type: infantry, hex: 0104, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: move, unit: Kenya, path: [0103, 0104], expect: {legal: true, cites: 5.1D}}
  - {ask: move, unit: Kenya, path: [0103, 0104, 0105], expect: {legal: false, cites: 9.9C}}
  - {ask: move, unit: Kenya, path: [0101], expect: {legal: false, cites: 9.5}}
