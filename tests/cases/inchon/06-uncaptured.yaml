format: 1
game: inchon
title: The port and airfields supply the UN only once it controls them
map:
  corners: [0101, 0108]
  terrain: {deep-sea: [0108]}
  places: {inchon: [0101], airfield: [0104]}
units:
  - {id: a, side: UN, type: infantry, hex: 0102, cf: 4, pr: 3, ma: 8}
  - {id: Gurke, side: UN, type: dd, hex: 0108, cf: 4, range: 8}
questions:
  - {ask: supply, unit: a, expect: {supplied: false, cites: 6.3.1}}
  - {ask: supply, unit: Gurke, expect: {supplied: true, cites: 6.1A}}
  - {ask: sources, side: UN, expect: {hexes: []}}
