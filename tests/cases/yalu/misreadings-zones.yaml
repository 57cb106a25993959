format: 1
game: yalu
title: Which UN stacks stop a division that marches past them
map: {corners: [0101, 3805], hexsides: {reservoir: [2103/2203], river: [2503/2603]}}
units:
  - {id: by-battalion, side: Communist, nation: PVA, hex: 0102, cf: 4}
  - {id: bn, side: UN, nation: US, hex: 0203, size: battalion, cf: 1}
  - {id: by-pair, side: Communist, nation: PVA, hex: 0502, cf: 4}
  - {id: p1, side: UN, nation: US, hex: 0603, size: battalion, cf: 1}
  - {id: p2, side: UN, nation: ROK, hex: 0603, size: regiment, cf: 1}
  - {id: by-gunned, side: Communist, nation: PVA, hex: 0902, cf: 4}
  - {id: g1, side: UN, nation: US, hex: 1003, size: battalion, cf: 1}
  - {id: g2, side: UN, nation: US, hex: 1003, size: battalion, cf: 2, type: artillery}
  - {id: by-turks, side: Communist, nation: PVA, hex: 1302, cf: 4}
  - {id: tu, side: UN, nation: Turkey, hex: 1403, size: brigade, cf: 4}
  - {id: by-shaken, side: Communist, nation: PVA, hex: 1702, cf: 4}
  - {id: n, side: UN, nation: US, hex: 1803, cf: 4, neutralized: true}
  - {id: by-lake, side: Communist, nation: PVA, hex: 2102, cf: 4}
  - {id: l, side: UN, nation: US, hex: 2203, cf: 4}
  - {id: by-river, side: Communist, nation: PVA, hex: 2502, cf: 4}
  - {id: r, side: UN, nation: US, hex: 2603, cf: 4}
  - {id: by-friend, side: Communist, nation: PVA, hex: 2902, cf: 4}
  - {id: f, side: UN, nation: US, hex: 3003, cf: 4}
  - {id: mate, side: Communist, nation: PVA, hex: 2903, cf: 4}
  - {id: by-gun, side: Communist, nation: PVA, hex: 3302, cf: 4}
  - {id: art, side: UN, nation: US, hex: 3403, size: battalion, cf: 2, type: artillery}
  - {id: slider, side: Communist, nation: PVA, hex: 3703, cf: 4}
  - {id: s, side: UN, nation: US, hex: 3803, cf: 4}
questions:
  - {ask: move, unit: by-battalion, path: [0103, 0104], expect: {legal: true}}
  - {ask: move, unit: by-pair, path: [0503, 0504], expect: {legal: false}}
  - {ask: move, unit: by-gunned, path: [0903, 0904], expect: {legal: true}}
  - {ask: move, unit: by-turks, path: [1303, 1304], expect: {legal: false}}
  - {ask: move, unit: by-shaken, path: [1703, 1704], expect: {legal: true}}
  - {ask: move, unit: by-lake, path: [2103, 2104], expect: {legal: true}}
  - {ask: move, unit: by-river, path: [2503, 2504], expect: {legal: false}}
  - {ask: move, unit: by-friend, path: [2903, 2904], expect: {legal: false}}
  - {ask: move, unit: by-gun, path: [3303, 3304], expect: {legal: true}}
  - {ask: move, unit: slider, path: [3704], expect: {legal: true}}
