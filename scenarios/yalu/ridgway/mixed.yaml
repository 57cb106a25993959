format: 1
game: yalu
title: A mixed stack
turn: 7
ridgway: inspiring
map:
  corners: [0101, 0605]
  terrain: {rough: [0101, 0201, 0601]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0303, cf: 4}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0303, cf: 3}
questions:
  - {ask: attack, attackers: [112, 113, 114], targets: [0303], expect: {drm: 1}}
