format: 1
game: inchon
title: A retreat veers when the straight way is shut, and pays no movement points
map:
  corners: [0101, 0808]
  ground: hill
  terrain: {deep-sea: [0403]}
  hexsides: {han: [0303/0404]}
  places: {inchon: [0401]}
control: {UN: [0401]}
units:
  - {id: a, side: UN, type: armor, hex: 0404, cf: 4, pr: 3, ma: 1}
  - {id: x, side: NKPA, type: infantry, hex: 0405, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: retreats, unit: a, length: 1, expect: {hexes: [0503]}}
  - {ask: retreat, unit: a, path: [0503, 0502], expect: {open: true, legal: true, cites: 10.11D}}
  - {ask: retreat, unit: a, path: [0403], expect: {open: false, cites: [10.10B, 9.5]}}
  - {ask: retreat, unit: a, path: [0303], expect: {open: false, cites: 10.10B}}
