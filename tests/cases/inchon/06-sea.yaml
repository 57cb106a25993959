format: 1
game: inchon
title: A supply line does not cross an all-sea hexside
map:
  corners: [0101, 0104]
  hexsides: {sea: [0102/0103]}
  places: {inchon: [0101]}
control: {UN: [0101]}
units:
  - {id: a, side: UN, type: infantry, hex: 0103, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: supply, unit: a, expect: {supplied: false, cites: 6.2C}}
