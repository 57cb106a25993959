format: 1
game: inchon
title: Getting out of a zone
prompt: 1/5 starts next to the enemy. Click it, then try to slip sideways to **0403**, and watch the route it takes. Then try to push on from there.
show: [nkpa-zones]
map:
  corners: [0101, 0805]
  terrain: {hill: [0701, 0801, 0802, 0105]}
  routes: {road: [[0102, 0203, 0303, 0404, 0504, 0605, 0704, 0804]]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0404, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0102, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: move, unit: 1/5, path: [0403], expect: {legal: false, cites: 5.3B}}
  - {ask: move, unit: 1/5, path: [0303, 0403], expect: {legal: true, cost: 2}}
