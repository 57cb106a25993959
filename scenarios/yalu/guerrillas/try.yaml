format: 1
game: yalu
title: Over the mountains
prompt: Click the guerrilla and see its reach. Walk it through the US division. Then restart, and walk it into the 112th.
turn: 7
show: [un-zones]
map:
  corners: [0101, 0805]
  terrain: {mountain: [0302, 0303, 0402, 0401, 0202], rough: [0304, 0502, 0201, 0403]}
  routes: {road: [[0501, 0502, 0503, 0504, 0505]]}
units:
  - {id: G1, side: Communist, nation: NKPA, type: guerrilla, hex: 0303}
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10}
  - {id: 112, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38}
