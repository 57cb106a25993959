format: 1
game: yalu
title: Rally or run?
prompt: Both divisions are neutralized. Regroup or move each one, and play on to the Morale Phase. Which has the better chance where it stands?
turn: 7
side: Communist
phase: movement
map:
  corners: [0101, 0706]
  terrain: {mountain: [0202, 0201, 0102], rough: [0302, 0303, 0203, 0601]}
  routes: {road: [[0501, 0502, 0503, 0504, 0505, 0506]]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38, neutralized: true}
  - {id: 113, side: Communist, nation: PVA, hex: 0503, cf: 5, army: 38, neutralized: true}
  - {id: US2, side: UN, nation: US, hex: 0506, cf: 10}
