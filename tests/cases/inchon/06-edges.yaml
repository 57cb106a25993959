format: 1
game: inchon
title: Roads and railroads supply the NKPA from the north, east and south edges, but not the west
map:
  corners: [0101, 0808]
  routes: {road: [[0401, 0402], [0104, 0204], [0608, 0607]], rail: [[0804, 0704], [0308, 0307]]}
control: {UN: [0608]}
questions:
  - {ask: sources, side: NKPA, expect: {hexes: [0308, 0401, 0804], cites: 6.3.2A}}
