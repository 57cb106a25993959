format: 1
game: yalu
title: One of them is reeling
prompt: Fire on the ROK stack with both divisions, and single out the neutralized 7th. Then go back, and compare firing on the 8th.
turn: 7
side: Communist
phase: assault
phases: 1
map:
  corners: [0101, 0706]
  terrain: {rough: [0101, 0201, 0302, 0601], mountain: [0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: ROK8, side: UN, nation: ROK, hex: 0403, cf: 4}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4, neutralized: true}
attacks:
  - {hexes: [0403], units: [112, 113], kind: supplied}
