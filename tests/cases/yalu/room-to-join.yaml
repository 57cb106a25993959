format: 1
game: yalu
title: A ROK division may be the third in an all-ROK stack, but not in a mixed one
map:
  corners: [0101, 0505]
units:
  - {id: a, side: UN, nation: ROK, hex: 0303, cf: 4}
  - {id: b, side: UN, nation: ROK, hex: 0302, cf: 4}
  - {id: c, side: UN, nation: ROK, hex: 0302, cf: 4}
  - {id: d, side: UN, nation: ROK, hex: 0304, cf: 4}
  - {id: e, side: UN, nation: US, hex: 0304, cf: 10}
  - {id: f, side: UN, nation: US, hex: 0505, cf: 10}
  - {id: g, side: UN, type: tank, size: battalion, hex: 0505, cf: 1}
questions:
  - {ask: room, unit: a, expect: {hexes: [0302, 0505]}}
