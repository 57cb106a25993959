format: 1
game: yalu
title: The whole stack, or part of it?
prompt: Single out the battalion, and watch the chances change. Then take firers away.
turn: 7
map:
  corners: [0101, 0605]
  terrain: {rough: [0403, 0404, 0302], mountain: [0101, 0201]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10}
  - {id: RT, side: UN, nation: Thailand, size: battalion, hex: 0403, cf: 1}
questions:
  - {ask: attack, attackers: [112, 113, 114], targets: [0403], expect: {column: "1:1", drm: 1}}
