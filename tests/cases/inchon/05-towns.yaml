format: 1
game: inchon
title: A zone reaches out of a town but never into one
map:
  corners: [0101, 0808]
  terrain: {urban: [0404, 0403, 0303]}
units:
  - {id: x, side: NKPA, type: infantry, hex: 0404, cf: 4, pr: 3, ma: 8}
  - {id: a, side: UN, type: infantry, hex: 0402, cf: 4, pr: 3, ma: 8}
  - {id: b, side: UN, type: infantry, hex: 0304, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: zoc, side: NKPA, expect: {hexes: [0304, 0405, 0503, 0504], cites: 5.2B}}
  - {ask: move, unit: a, path: [0403, 0303, 0203], expect: {legal: true}}
  - {ask: move, unit: b, path: [0303, 0403, 0503], expect: {legal: true}}
  - {ask: move, unit: b, path: [0405], expect: {legal: false, cites: 5.3B}}
