format: 1
game: yalu
title: A unit may always move one hex
map: {corners: [0101, 0303], terrain: {mountain: [0102]}}
units:
  - {id: a, side: Communist, nation: PVA, hex: 0101, cf: 4, ma: 2}
questions:
  - {ask: move, unit: a, path: [0102], expect: {legal: true, cost: 3}}
