format: 1
game: inchon
title: Each hex entered costs its terrain, by the unit's kind, and a minor river adds to it
map:
  corners: [0101, 0106]
  terrain: {hill: [0101, 0103], urban: [0104]}
  hexsides: {minor-river: [0104/0105]}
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
  - {id: foot, side: UN, type: marine, hex: 0101, cf: 7, pr: 5, ma: 8}
  - {id: tank, side: UN, type: armor, hex: 0101, cf: 4, pr: 4, ma: 10}
  - {id: half-track, side: UN, type: mechanized-infantry, hex: 0101, cf: 4, pr: 4, ma: 10}
  - {id: sp, side: UN, type: self-propelled-artillery, hex: 0101, cf: 4, pr: 4, ma: 10}
  - {id: towed, side: UN, type: artillery, hex: 0101, cf: 4, pr: 4, ma: 10}
questions:
  - {ask: move, unit: foot, path: [0102, 0103, 0104, 0105], expect: {legal: true, cost: 8, cites: [9.1A, 9.4A]}}
  - {ask: move, unit: foot, path: [0102, 0103, 0104, 0105, 0106], expect: {legal: false, cost: 9, cites: 9.1C}}
  - {ask: move, unit: tank, path: [0102, 0103, 0104], expect: {legal: true, cost: 10, cites: 9.4C}}
  - {ask: move, unit: tank, path: [0102, 0103, 0104, 0105], expect: {legal: false, cost: 16}}
  - {ask: move, unit: half-track, path: [0102], expect: {cost: 2}}
  - {ask: move, unit: sp, path: [0102], expect: {cost: 2}}
  - {ask: move, unit: towed, path: [0102], expect: {cost: 1}}
  - {ask: move, unit: foot, path: [0103], expect: {legal: false, cites: 9.1B}}
  - {ask: reach, unit: tank, expect: {hexes: [0102, 0103, 0104]}}
