format: 1
game: inchon
title: A road that breaks off carries supply no further
map:
  corners: [0101, 0116]
  routes: {road: [[0101, 0102, 0103], [0104, 0105, 0106, 0107, 0108, 0109, 0110, 0111, 0112]]}
  places: {inchon: [0101]}
control: {UN: [0101]}
units:
  - {id: ten, side: UN, type: infantry, hex: 0113, cf: 4, pr: 3, ma: 8}
  - {id: eleven, side: UN, type: infantry, hex: 0114, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: supply, unit: ten, expect: {supplied: true}}
  - {ask: supply, unit: eleven, expect: {supplied: false}}
