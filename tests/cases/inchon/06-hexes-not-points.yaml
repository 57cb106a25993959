format: 1
game: inchon
title: A supply line counts hexes, whatever they cost to enter
map:
  corners: [0101, 0112]
  ground: hill
  hexsides: {minor-river: [0103/0104]}
  places: {inchon: [0101]}
control: {UN: [0101]}
units:
  - {id: ten, side: UN, type: armor, hex: 0111, cf: 4, pr: 3, ma: 8}
  - {id: eleven, side: UN, type: armor, hex: 0112, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: supply, unit: ten, expect: {supplied: true}}
  - {ask: supply, unit: eleven, expect: {supplied: false, cites: 6.2A}}
  - {ask: cut-off, side: UN, expect: {hexes: [0112]}}
