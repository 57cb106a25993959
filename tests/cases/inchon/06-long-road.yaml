format: 1
game: inchon
title: A road of any length carries supply to within ten hexes of a unit
map:
  corners: [0101, 0125]
  routes: {road: [[0101, 0102, 0103, 0104, 0105, 0106, 0107, 0108, 0109, 0110, 0111, 0112, 0113]]}
  places: {inchon: [0101]}
control: {UN: [0101]}
units:
  - {id: ten, side: UN, type: infantry, hex: 0123, cf: 4, pr: 3, ma: 8}
  - {id: eleven, side: UN, type: infantry, hex: 0124, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: supply, unit: ten, expect: {supplied: true, cites: [6.2A, 6.4]}}
  - {ask: supply, unit: eleven, expect: {supplied: false, cites: 6.2A}}
