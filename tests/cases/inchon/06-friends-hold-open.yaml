format: 1
game: inchon
title: Friends standing in an enemy zone hold a supply line open
map:
  corners: [0101, 0208]
  terrain: {deep-sea: [0201, 0202, 0203, 0205, 0206, 0207, 0208]}
  places: {inchon: [0101]}
control: {UN: [0101]}
units:
  - {id: x, side: NKPA, type: infantry, hex: 0204, cf: 4, pr: 3, ma: 8}
  - {id: a, side: UN, type: infantry, hex: 0103, cf: 4, pr: 3, ma: 8}
  - {id: b, side: UN, type: infantry, hex: 0104, cf: 4, pr: 3, ma: 8}
  - {id: far, side: UN, type: infantry, hex: 0107, cf: 4, pr: 3, ma: 8, oos: 2}
questions:
  - {ask: supply, unit: far, expect: {supplied: true, cites: [5.4A, 6.1B]}}
  - {ask: supply, unit: a, expect: {supplied: true}}
