format: 1
game: inchon
title: Coastal guns never retreat, and nobody retreats off the map
map:
  corners: [0101, 0106]
units:
  - {id: 918, side: NKPA, type: coastal-artillery, hex: 0101, cf: 2, pr: 2, ma: 0, range: 4}
  - {id: x, side: NKPA, type: infantry, hex: 0105, cf: 4, pr: 3, ma: 8}
  - {id: a, side: UN, type: infantry, hex: 0104, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: retreat, unit: 918, path: [0102], expect: {open: false, legal: false, cites: 10.8B}}
  - {ask: retreats, unit: x, length: 1, expect: {hexes: [0106]}}
  - {ask: retreats, unit: x, length: 2, expect: {hexes: [], cites: 10.10B}}
