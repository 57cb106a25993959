format: 1
game: inchon
title: A ground unit covers the six hexes around it, and a ship covers none
map:
  corners: [0101, 0808]
  terrain: {deep-sea: [0808], hill: [0403]}
  hexsides: {minor-river: [0404/0405]}
  places: {deep-coast: [0707]}
units:
  - {id: a, side: UN, type: marine, hex: 0404, cf: 7, pr: 5, ma: 10}
  - {id: Jamaica, side: UN, type: cl, hex: 0707, cf: 8, range: 15}
  - {id: gun, side: NKPA, type: artillery, hex: 0101, cf: 2, pr: 3, ma: 8, range: 5, oos: 3, shocked: true}
questions:
  - {ask: zoc, side: UN, expect: {hexes: [0303, 0304, 0403, 0405, 0503, 0504], cites: [5.1A, 5.1D]}}
  - {ask: zoc, side: NKPA, expect: {hexes: [0102, 0201, 0202]}}
  - {ask: hex, hex: 0403, expect: {control: NKPA, cites: 5.8}}
