format: 1
game: inchon
title: Army and Marines
options: [16.4]
prompt: Marines and the 7th Division attack together, at **+2** on the die. Switch 1/32 off, and compare the chances. Then try its division's guns, 48FA, instead.
phase: combat
air-points: 0
map:
  corners: [0101, 0705]
  terrain: {hill: [0601, 0701, 0702], urban: [0704]}
  routes: {road: [[0102, 0203, 0303, 0403, 0503, 0604, 0704]]}
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, formation: 1-marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 1/32, side: UN, formation: 7-infantry, hex: 0404, cf: 6, pr: 4, ma: 10}
  - {id: 48FA, side: UN, type: artillery, formation: 7-infantry, hex: 0204, cf: 3, pr: 4, ma: 10, range: 7}
  - {id: 1/22, side: NKPA, hex: 0503, cf: 5, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [1/5, 2/5, 1/32], targets: [0503], expect: {column: "4:1", drm: 0}}
