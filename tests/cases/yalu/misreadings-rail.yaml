format: 1
game: yalu
title: How far trains run in snow, which takes 4 hexes from the Communists and 8 from the UN
turn: 7
weather: subfreezing-snow
side: Communist
phase: movement
moving: [walker]
markers: {rail-break: [0505]}
map:
  corners: [0101, 2420]
  routes:
    rail:
      - [0101, 0102, 0103, 0104, 0105, 0106, 0107, 0108, 0109, 0110, 0111, 0112, 0113, 0114, 0115, 0116, 0117, 0118, 0119, 0120]
      - [0501, 0502, 0503, 0504, 0505, 0506, 0507, 0508, 0509, 0510]
      - [0901, 0902, 0903, 0904, 0905, 0906, 0907, 0908, 0909, 0910]
      - [1301, 1302, 1303, 1304, 1305, 1306, 1307, 1308, 1309, 1310]
      - [1701, 1702, 1703, 1704, 1705, 1706, 1707, 1708, 1709, 1710]
      - [2101, 2102, 2103, 2104, 2105, 2106, 2107, 2108, 2109, 2110, 2111, 2112, 2113, 2114, 2115, 2116, 2117, 2118, 2119, 2120]
units:
  - {id: clear, side: Communist, hex: 0101, cf: 4}
  - {id: broken, side: Communist, hex: 0501, cf: 4}
  - {id: watched, side: Communist, hex: 0901, cf: 4}
  - {id: alert, side: UN, hex: 1005, cf: 4}
  - {id: unwatched, side: Communist, hex: 1301, cf: 4}
  - {id: shaken, side: UN, hex: 1405, cf: 4, neutralized: true}
  - {id: walker, side: Communist, hex: 1701, cf: 4, moved: true, spent: 1}
  - {id: rider, side: UN, hex: 2101, cf: 4}
  - {id: band, side: Communist, type: guerrilla, hex: 2205}
questions:
  - {ask: rides, unit: clear, expect: {furthest: 8}}
  - {ask: rides, unit: broken, expect: {furthest: 3, hexes: [0502, 0503, 0504]}}
  - {ask: rides, unit: watched, expect: {furthest: 3}}
  - {ask: rides, unit: unwatched, expect: {furthest: 3}}
  - {ask: rides, unit: walker, expect: {furthest: 0}}
  - {ask: rides, unit: rider, expect: {furthest: 16}}
