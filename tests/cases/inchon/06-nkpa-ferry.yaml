format: 1
game: inchon
title: NKPA supply uses an NKPA ferry but not a UN one
map:
  corners: [0101, 0108]
  hexsides: {nkpa-ferry: [0102/0103], un-ferry: [0105/0106]}
  places: {seoul-station: [0101]}
units:
  - {id: over, side: NKPA, type: infantry, hex: 0104, cf: 4, pr: 3, ma: 8}
  - {id: beyond, side: NKPA, type: infantry, hex: 0108, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: supply, unit: over, expect: {supplied: true, cites: [6.2C, 6.3.2C]}}
  - {ask: supply, unit: beyond, expect: {supplied: false, cites: 6.2C}}
