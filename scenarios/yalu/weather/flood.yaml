format: 1
game: yalu
title: Spring floods
prompt: It is April, and the river is in flood. Click each unit to see how far it gets. Then compare the bridge with wading.
turn: 19
weather: flood
weather-roll: 6
map:
  corners: [0101, 0806]
  terrain: {rough: [0101, 0201, 0801, 0106]}
  hexsides: {river: [0103/0104, 0203/0104, 0203/0204, 0203/0304, 0303/0304, 0403/0304, 0403/0404, 0403/0504, 0503/0504, 0603/0504, 0603/0604, 0603/0704, 0703/0704, 0803/0704, 0803/0804]}
  routes: {road: [[0401, 0402, 0403, 0404, 0405, 0406]]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0705, cf: 3}
