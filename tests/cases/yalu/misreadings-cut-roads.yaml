format: 1
game: yalu
title: A zone or an enemy city cuts a road, but friends keep it open
control: {Communist: [2115]}
map:
  corners: [0101, 2820]
  places: {city: [2115]}
  routes:
    road:
      - [0506, 0507, 0508, 0509, 0510, 0511, 0512, 0513, 0514, 0515, 0516, 0517, 0518, 0519, 0520]
      - [1306, 1307, 1308, 1309, 1310, 1311, 1312, 1313, 1314, 1315, 1316, 1317, 1318, 1319, 1320]
      - [2106, 2107, 2108, 2109, 2110, 2111, 2112, 2113, 2114, 2115, 2116, 2117, 2118, 2119, 2120]
units:
  - {id: a, side: UN, nation: US, hex: 0502, cf: 4}
  - {id: x, side: Communist, nation: PVA, hex: 0615, cf: 4}
  - {id: b, side: UN, nation: US, hex: 1302, cf: 4}
  - {id: y, side: Communist, nation: PVA, hex: 1415, cf: 4}
  - {id: f, side: UN, nation: ROK, hex: 1315, cf: 4}
  - {id: g, side: UN, nation: ROK, hex: 1316, cf: 4}
  - {id: c, side: UN, nation: US, hex: 2102, cf: 4}
questions:
  - {ask: supply, unit: a, expect: {supplied: false}}
  - {ask: supply, unit: b, expect: {supplied: true}}
  - {ask: supply, unit: c, expect: {supplied: false}}
