format: 1
game: inchon
title: A unit stops in the first enemy zone hex, even where a friend stands
map:
  corners: [0101, 0808]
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
  - {id: x, side: NKPA, type: infantry, hex: 0404, cf: 4, pr: 3, ma: 8}
  - {id: a, side: UN, type: infantry, hex: 0401, cf: 4, pr: 3, ma: 8}
  - {id: friend, side: UN, type: infantry, hex: 0403, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: move, unit: a, path: [0402, 0403], expect: {legal: true, cost: 2, cites: 5.3A}}
  - {ask: move, unit: a, path: [0402, 0403, 0302], expect: {legal: false, cites: [5.3A, 5.4B]}}
  - {ask: move, unit: a, path: [0402, 0502, 0503, 0603], expect: {legal: false, cites: 5.3A}}
