format: 1
game: yalu
title: Find a way round
prompt: "Walk G1 onto the 112th, and G2 onto G3 or past the battalion. Then switch: your moves are kept for as long as they stay legal."
turn: 7
show: [un-zones]
map:
  corners: [0101, 0806]
  terrain: {mountain: [0401, 0501, 0502, 0302], rough: [0402, 0503, 0602, 0203]}
units:
  - {id: G1, side: Communist, nation: NKPA, hex: 0202, type: guerrilla}
  - {id: 112, side: Communist, nation: PVA, hex: 0204, cf: 5, army: 38}
  - {id: G2, side: Communist, nation: NKPA, hex: 0602, type: guerrilla}
  - {id: G3, side: Communist, nation: NKPA, hex: 0802, type: guerrilla}
  - {id: 1/9/2, side: UN, nation: US, size: battalion, hex: 0604, cf: 1}
