format: 1
game: inchon
title: Supply crosses the Han by the side's own ferry, and never crosses the sea
map:
  corners: [0101, 0108]
  hexsides: {un-ferry: [0102/0103], han: [0105/0106]}
  places: {inchon: [0101]}
control: {UN: [0101]}
units:
  - {id: over, side: UN, type: infantry, hex: 0104, cf: 4, pr: 3, ma: 8}
  - {id: beyond, side: UN, type: infantry, hex: 0107, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: supply, unit: over, expect: {supplied: true, cites: 6.2C}}
  - {ask: supply, unit: beyond, expect: {supplied: false, cites: 6.2C}}
