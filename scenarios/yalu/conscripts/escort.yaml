format: 1
game: yalu
title: Never alone
prompt: March the 112th away from its conscript and end the phase. Then go back, and walk the conscript over to the 113th first.
turn: 7
side: Communist
phase: movement
phases: 1
map:
  corners: [0101, 0705]
  terrain: {rough: [0101, 0201, 0302, 0601], mountain: [0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0203, cf: 5, army: 38}
  - {id: C1, side: Communist, nation: PVA, type: conscript, hex: 0203, cf: 2}
  - {id: 113, side: Communist, nation: PVA, hex: 0503, cf: 5, army: 38}
