format: 1
game: inchon
title: A railroad does not stretch a supply line as a road does
map:
  corners: [0101, 0315]
  routes: {rail: [[0201, 0202, 0203, 0204, 0205, 0206, 0207, 0208, 0209, 0210, 0211, 0212]]}
units:
  - {id: ten, side: NKPA, type: infantry, hex: 0211, cf: 4, pr: 3, ma: 8}
  - {id: eleven, side: NKPA, type: infantry, hex: 0212, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: supply, unit: ten, expect: {supplied: true, cites: 6.3.2A}}
  - {ask: supply, unit: eleven, expect: {supplied: false}}
