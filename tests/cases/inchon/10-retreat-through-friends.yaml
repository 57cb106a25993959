format: 1
game: inchon
title: A friend opens one enemy zone hex to a surrounded unit
map:
  corners: [0101, 0808]
units:
  - {id: a, side: UN, type: infantry, hex: 0404, cf: 4, pr: 3, ma: 8}
  - {id: friend, side: UN, type: infantry, hex: 0303, cf: 4, pr: 3, ma: 8}
  - {id: x, side: NKPA, type: infantry, hex: 0403, cf: 4, pr: 3, ma: 8}
  - {id: y, side: NKPA, type: infantry, hex: 0405, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: retreats, unit: a, length: 1, expect: {hexes: [0303]}}
  - {ask: retreat, unit: a, path: [0303, 0203], expect: {open: true, legal: true, cites: 5.4A}}
  - {ask: retreat, unit: a, path: [0303, 0302], expect: {open: false, cites: 5.6A}}
