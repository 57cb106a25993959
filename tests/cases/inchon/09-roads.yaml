format: 1
game: inchon
title: A road's rate applies only along the road, and a railroad has none
map:
  corners: [0101, 0306]
  ground: hill
  hexsides: {minor-river: [0102/0103]}
  routes: {road: [[0101, 0102, 0103, 0104], [0201, 0301]], rail: [[0104, 0105]]}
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
  - {id: foot, side: UN, type: infantry, hex: 0101, cf: 4, pr: 3, ma: 8}
  - {id: tank, side: UN, type: armor, hex: 0101, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: move, unit: foot, path: [0102, 0103, 0104], expect: {legal: true, cost: 3, cites: 9.6A}}
  - {ask: move, unit: tank, path: [0102, 0103, 0104], expect: {legal: true, cost: 3/2}}
  - {ask: move, unit: tank, path: [0201], expect: {cost: 5, cites: 9.6A}}
  - {ask: move, unit: tank, path: [0201, 0301], expect: {cost: 11/2}}
  - {ask: move, unit: foot, path: [0102, 0103, 0104, 0105], expect: {cost: 6, cites: 9.6B}}
