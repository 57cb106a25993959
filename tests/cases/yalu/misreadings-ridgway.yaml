format: 1
game: yalu
title: Ridgway helps US and UK targets only, and the price of an attack rises southwards
turn: 7
ridgway: inspiring
map:
  corners: [0101, 0306]
  terrain: {rough: [0102, 0302]}
  routes: {weather-line: [[0103, 0203, 0303]], parallel: [[0105, 0205, 0305]]}
  places: {south-of-weather-line: [0104, 0204, 0304], south-of-parallel: [0106, 0206, 0306]}
units:
  - {id: a, side: Communist, nation: PVA, hex: 0101, cf: 4}
  - {id: x, side: UN, nation: US, hex: 0102, cf: 4}
  - {id: b, side: Communist, nation: PVA, hex: 0301, cf: 4}
  - {id: y, side: UN, nation: ROK, hex: 0302, cf: 4}
questions:
  - {ask: attack, attackers: [a], targets: [0102], expect: {drm: 2}}
  - {ask: attack, attackers: [b], targets: [0302], expect: {drm: 1}}
  - {ask: asp, hex: 0103, expect: {asp: 1}}
  - {ask: asp, hex: 0104, expect: {asp: 2}}
  - {ask: asp, hex: 0105, expect: {asp: 3}}
