format: 1
game: yalu-classic
title: Friends, zones and full hexes on the way back
turn: 7
phase: assault
map: {corners: [0101, 2206]}
units:
  - {id: a, side: UN, nation: US, hex: 0102, cf: 4}
  - {id: us, side: UN, nation: US, hex: 0103, cf: 4}
  - {id: x, side: Communist, nation: PVA, hex: 0202, cf: 4}
  - {id: b, side: UN, nation: US, hex: 0502, cf: 4}
  - {id: rok, side: UN, nation: ROK, hex: 0503, cf: 4}
  - {id: y, side: Communist, nation: PVA, hex: 0602, cf: 4}
  - {id: c, side: UN, nation: US, hex: 0902, cf: 4}
  - {id: z, side: Communist, nation: PVA, hex: 1002, cf: 4}
  - {id: d, side: UN, nation: US, hex: 1302, cf: 4}
  - {id: f1, side: UN, nation: US, hex: 1303, cf: 4}
  - {id: f2, side: UN, nation: US, hex: 1303, cf: 4}
  - {id: e, side: Communist, nation: PVA, hex: 1702, cf: 4}
  - {id: m, side: Communist, nation: PVA, hex: 1703, cf: 4}
  - {id: w, side: UN, nation: ROK, hex: 1802, cf: 4}
  - {id: g, side: Communist, nation: PVA, hex: 2102, cf: 4}
  - {id: n, side: Communist, nation: PVA, hex: 2103, cf: 4}
  - {id: v, side: UN, nation: US, hex: 2202, cf: 4}
questions:
  - {ask: retreat, unit: a, path: [0103, 0104], expect: {legal: false}}
  - {ask: retreat, unit: b, path: [0503, 0504], expect: {legal: false}}
  - {ask: retreat, unit: c, path: [0903, 0904], expect: {legal: false}}
  - {ask: retreat, unit: e, path: [1703, 1704], expect: {legal: false}}
  - {ask: retreat, unit: g, path: [2103, 2104], expect: {legal: false}}
