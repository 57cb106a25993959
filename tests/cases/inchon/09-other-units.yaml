format: 1
game: inchon
title: A unit passes through any number of friends and no enemy
map:
  corners: [0101, 0106]
  ground: urban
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
  - {id: a, side: UN, type: infantry, hex: 0101, cf: 4, pr: 3, ma: 10}
  - {id: b, side: UN, type: infantry, hex: 0102, cf: 4, pr: 3, ma: 8}
  - {id: c, side: UN, type: infantry, hex: 0102, cf: 4, pr: 3, ma: 8}
  - {id: d, side: UN, type: infantry, hex: 0102, cf: 4, pr: 3, ma: 8}
  - {id: x, side: NKPA, type: infantry, hex: 0104, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: move, unit: a, path: [0102, 0103], expect: {legal: true, cost: 4}}
  - {ask: move, unit: a, path: [0102, 0103, 0104], expect: {legal: false, cites: 9.3A}}
  - {ask: reach, unit: a, expect: {hexes: [0102, 0103]}}
