format: 1
game: inchon
title: A unit that cannot pay for its first hex does not move
map:
  corners: [0101, 0103]
  terrain: {hill: [0101]}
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
  - {id: slow, side: NKPA, type: infantry, hex: 0102, cf: 4, pr: 3, ma: 2}
questions:
  - {ask: move, unit: slow, path: [0101], expect: {legal: false, cost: 3, cites: 9.1C}}
  - {ask: reach, unit: slow, expect: {hexes: [0103]}}
