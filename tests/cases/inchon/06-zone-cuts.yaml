format: 1
game: inchon
title: An enemy zone cuts a supply line
map:
  corners: [0101, 0208]
  terrain: {deep-sea: [0201, 0202, 0203, 0205, 0206, 0207, 0208]}
  places: {inchon: [0101]}
control: {UN: [0101]}
units:
  - {id: x, side: NKPA, type: infantry, hex: 0204, cf: 4, pr: 3, ma: 8}
  - {id: near, side: UN, type: infantry, hex: 0102, cf: 4, pr: 3, ma: 8}
  - {id: far, side: UN, type: infantry, hex: 0107, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: supply, unit: near, expect: {supplied: true, cites: [6.2A, 6.3.1]}}
  - {ask: supply, unit: far, expect: {supplied: false, cites: [5.5, 6.2B, 6.1B]}}
