format: 1
game: inchon
title: The NKPA crosses the Han only by its own ferries, which carry nobody else
map:
  corners: [0101, 0109]
  hexsides: {han: [0101/0102], nkpa-ferry: [0102/0103, 0107/0108]}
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
  - {id: x, side: NKPA, type: infantry, hex: 0102, cf: 4, pr: 3, ma: 8}
  - {id: tank, side: NKPA, type: armor, hex: 0102, cf: 4, pr: 3, ma: 8}
  - {id: a, side: UN, type: infantry, hex: 0109, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: move, unit: x, path: [0101], expect: {legal: false, cites: 9.7A}}
  - {ask: move, unit: x, path: [0103], expect: {legal: true, cost: 3, cites: 9.7A}}
  - {ask: move, unit: tank, path: [0103], expect: {legal: true, cost: 5}}
  - {ask: move, unit: a, path: [0108, 0107], expect: {legal: false, cites: 9.7B}}
