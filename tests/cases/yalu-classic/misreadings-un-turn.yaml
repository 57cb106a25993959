format: 1
game: yalu-classic
title: In the UN player-turn, Communists retreat through zones
turn: 7
side: UN
phase: assault
map: {corners: [0101, 0406]}
units:
  - {id: a, side: Communist, nation: PVA, hex: 0102, cf: 4}
  - {id: x, side: UN, nation: US, hex: 0202, cf: 4}
questions:
  - {ask: retreat, unit: a, path: [0103, 0104], expect: {legal: true}}
