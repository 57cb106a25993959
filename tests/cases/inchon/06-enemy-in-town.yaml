format: 1
game: inchon
title: An enemy unit blocks a supply line even where it casts no zone
map:
  corners: [0101, 0108]
  ground: urban
  places: {inchon: [0101]}
control: {UN: [0101]}
units:
  - {id: x, side: NKPA, type: infantry, hex: 0104, cf: 4, pr: 3, ma: 8}
  - {id: a, side: UN, type: infantry, hex: 0106, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: supply, unit: a, expect: {supplied: false, cites: 6.2B}}
