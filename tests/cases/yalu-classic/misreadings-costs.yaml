format: 1
game: yalu-classic
title: Communist moves in Subfreezing Overcast, at the costs of the example of play
weather: subfreezing-overcast
map:
  corners: [0101, 1206]
  terrain: {rough: [0102, 0302, 0502, 0503], mountain: [0103]}
  hexsides: {river: [0701/0702]}
  routes: {road: [[0202, 0302, 0402]]}
units:
  - {id: a, side: Communist, nation: PVA, hex: 0101, cf: 4}
  - {id: b, side: Communist, nation: PVA, hex: 0301, cf: 4}
  - {id: c, side: Communist, nation: PVA, hex: 0501, cf: 4, isolated: true}
  - {id: d, side: Communist, nation: PVA, hex: 0701, cf: 4}
  - {id: e, side: UN, nation: US, hex: 1101, cf: 4, isolated: true}
questions:
  - {ask: move, unit: a, path: [0102, 0103], expect: {cost: 5}}
  - {ask: move, unit: b, path: [0302], expect: {cost: 2}}
  - {ask: move, unit: c, path: [0502, 0503], expect: {legal: false}}
  - {ask: move, unit: d, path: [0702], expect: {cost: 1}}
  - {ask: unit, unit: e, expect: {cf: 4, allowance: 6}}
