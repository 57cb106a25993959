format: 1
game: inchon
title: UN vehicles use a ferry only with an engineer on one of its banks
map:
  corners: [0101, 0508]
  hexsides: {un-ferry: [0101/0102, 0301/0302], han: [0501/0502]}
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
  - {id: foot, side: UN, type: infantry, hex: 0101, cf: 4, pr: 3, ma: 10}
  - {id: tank, side: UN, type: armor, hex: 0101, cf: 4, pr: 3, ma: 10}
  - {id: helped, side: UN, type: armor, hex: 0301, cf: 4, pr: 3, ma: 10}
  - {id: sappers, side: UN, type: engineer, hex: 0302, cf: 2, pr: 3, ma: 10}
  - {id: stuck, side: UN, type: infantry, hex: 0501, cf: 4, pr: 3, ma: 10}
  - {id: x, side: NKPA, type: infantry, hex: 0105, cf: 4, pr: 3, ma: 10}
questions:
  - {ask: move, unit: foot, path: [0102], expect: {legal: true, cost: 5, cites: 9.8A}}
  - {ask: move, unit: tank, path: [0102], expect: {legal: false, cites: 9.8C}}
  - {ask: move, unit: helped, path: [0302], expect: {legal: true, cost: 8}}
  - {ask: move, unit: stuck, path: [0502], expect: {legal: false, cites: 9.8A}}
