format: 1
game: inchon
title: Zones overlap without adding up or cancelling, and cover occupied hexes
map:
  corners: [0101, 0108]
units:
  - {id: a, side: UN, type: infantry, hex: 0102, cf: 4, pr: 3, ma: 8}
  - {id: b, side: UN, type: infantry, hex: 0104, cf: 4, pr: 3, ma: 8}
  - {id: x, side: NKPA, type: infantry, hex: 0106, cf: 4, pr: 3, ma: 8}
  - {id: y, side: NKPA, type: infantry, hex: 0107, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: zoc, side: UN, expect: {hexes: [0101, 0103, 0105], cites: [5.1B, 5.1C]}}
  - {ask: zoc, side: NKPA, expect: {hexes: [0105, 0106, 0107, 0108]}}
  - {ask: move, unit: a, path: [0103, 0104, 0105], expect: {legal: true, cites: 5.3A}}
