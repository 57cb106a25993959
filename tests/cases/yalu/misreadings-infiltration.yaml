format: 1
game: yalu
title: Infiltration goes by the hex left, and follows a move into a zone
weather: subfreezing-overcast
map: {corners: [0101, 0805], terrain: {rough: [0103, 0503], mountain: [0104]}, hexsides: {river: [0503/0504]}}
units:
  - {id: a, side: Communist, nation: PVA, hex: 0102, cf: 4}
  - {id: x, side: UN, nation: US, hex: 0203, cf: 4}
  - {id: b, side: Communist, nation: PVA, hex: 0502, cf: 4}
  - {id: y, side: UN, nation: US, hex: 0603, cf: 4}
  - {id: c, side: Communist, nation: PVA, hex: 0602, cf: 4}
questions:
  - {ask: infiltrate, unit: a, path: [0103], hex: 0104, expect: {legal: true, needs: 2}}
  - {ask: infiltrate, unit: b, path: [0503], hex: 0504, expect: {needs: 1}}
  - {ask: infiltrate, unit: c, path: [0703], hex: 0704, expect: {legal: false}}
