format: 1
game: yalu
title: Holding the perimeter
prompt: The 17th makes defensive fire. Add the guns, the battleship and air, and see where the gain stops.
turn: 7
side: Communist
map:
  corners: [0101, 0705]
  terrain: {sea: [0701-0705, 0604, 0605], rough: [0302, 0301], mountain: [0101, 0201]}
units:
  - {id: 17/7, side: UN, nation: US, size: regiment, hex: 0503, cf: 3}
  - {id: ART2, side: UN, nation: US, type: artillery, size: battalion, hex: 0503, cf: 1}
  - {id: BB, side: UN, nation: US, type: bb, hex: 0704, cf: 3}
  - {id: 79, side: Communist, nation: PVA, hex: 0402, cf: 4, army: 27}
questions:
  - {ask: attack, attackers: [17/7], targets: [0402], kind: defensive-fire, expect: {column: "1:2", drm: 0}}
