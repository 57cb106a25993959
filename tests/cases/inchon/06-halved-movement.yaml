format: 1
game: inchon
title: Any supply marker halves movement, dropping the remainder but leaving 1
map:
  corners: [0101, 0112]
charts:
  terrain: |
    terrain,non-mech,mech
    rural,1,2
    hill,3,5
    urban,2,3
    minor-river,1,4
    nkpa-ferry,2,3
    un-ferry,4,6
units:
  - {id: five, side: UN, type: infantry, hex: 0101, cf: 4, pr: 3, ma: 5, oos: 1}
  - {id: one, side: UN, type: infantry, hex: 0112, cf: 4, pr: 3, ma: 1, oos: 4}
  - {id: both, side: UN, type: infantry, hex: 0106, cf: 4, pr: 3, ma: 10, oos: 2, shocked: true}
  - {id: rooted, side: UN, type: infantry, hex: 0106, cf: 4, pr: 3, ma: 0, oos: 2}
questions:
  - {ask: reach, unit: five, expect: {hexes: [0102, 0103], cites: [6.7B, 6.8A]}}
  - {ask: reach, unit: one, expect: {hexes: [0111]}}
  - {ask: reach, unit: both, expect: {hexes: [0104, 0105, 0107, 0108], cites: [6.7B, 11.7A]}}
  - {ask: reach, unit: rooted, expect: {hexes: []}}
