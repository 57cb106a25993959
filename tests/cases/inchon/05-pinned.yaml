format: 1
game: inchon
title: A unit with enemies on opposite sides has nowhere to move
map:
  corners: [0101, 0808]
units:
  - {id: a, side: UN, type: infantry, hex: 0404, cf: 4, pr: 3, ma: 8}
  - {id: x, side: NKPA, type: infantry, hex: 0403, cf: 4, pr: 3, ma: 8}
  - {id: y, side: NKPA, type: infantry, hex: 0405, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: reach, unit: a, expect: {hexes: [], cites: 5.3B}}
  - {ask: retreats, unit: a, length: 1, expect: {hexes: [], cites: [10.10B, 5.6A]}}
