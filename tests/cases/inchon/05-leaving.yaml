format: 1
game: inchon
title: A unit leaves an enemy zone for nothing, but never straight into another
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
  - {id: y, side: NKPA, type: infantry, hex: 0602, cf: 4, pr: 3, ma: 8}
  - {id: a, side: UN, type: infantry, hex: 0403, cf: 4, pr: 3, ma: 8}
  - {id: friend, side: UN, type: infantry, hex: 0503, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: move, unit: a, path: [0402], expect: {legal: true, cost: 1, cites: 5.3B}}
  - {ask: move, unit: a, path: [0303], expect: {legal: false, cites: 5.3B}}
  - {ask: move, unit: a, path: [0503], expect: {legal: false, cites: [5.3B, 5.4B]}}
  # 0502 is in the zone of y only.
  - {ask: move, unit: a, path: [0502], expect: {legal: false, cites: 5.3B}}
  - {ask: move, unit: a, path: [0302, 0303], expect: {legal: true, cost: 2}}
