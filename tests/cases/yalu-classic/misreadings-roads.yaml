format: 1
game: yalu-classic
title: A road or railroad carries supply any distance, past guerrillas
map:
  corners: [0101, 2020]
  routes:
    road: [[0508, 0509, 0510, 0511, 0512, 0513, 0514, 0515, 0516, 0517, 0518, 0519, 0520]]
    rail: [[1208, 1209, 1210, 1211, 1212, 1213, 1214, 1215, 1216, 1217, 1218, 1219, 1220]]
units:
  - {id: a, side: UN, nation: US, hex: 0503, cf: 4}
  - {id: b, side: UN, nation: US, hex: 1203, cf: 4}
  - {id: g, side: Communist, nation: NKPA, hex: 0515, cf: 0, type: guerrilla}
questions:
  - {ask: supply, unit: a, expect: {supplied: true}}
  - {ask: supply, unit: b, expect: {supplied: true}}
