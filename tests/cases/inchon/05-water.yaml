format: 1
game: inchon
title: A zone stops at the Han, a ferry and the sea, but crosses a causeway
map:
  corners: [0101, 0808]
  terrain: {shallow-sea: [0304]}
  hexsides: {han: [0403/0404], nkpa-ferry: [0404/0503], sea: [0404/0504], causeway: [0404/0405]}
units:
  - {id: x, side: NKPA, type: infantry, hex: 0404, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: zoc, side: NKPA, expect: {hexes: [0303, 0405], cites: 5.2A}}
