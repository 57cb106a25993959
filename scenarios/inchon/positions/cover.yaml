format: 1
game: inchon
title: What the digging buys
prompt: "Red's two battalions are dug in. Switch attackers on and off, and find the position twice in the working: once in the defence, and once in the die modifier."
phase: combat
air-points: 0
map:
  corners: [0101, 0705]
  terrain: {hill: [0601, 0701, 0702], urban: [0704]}
  routes: {road: [[0102, 0203, 0303, 0403, 0503, 0604, 0704]]}
markers: {ip: [0503]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 1/32, side: UN, formation: 7-infantry, hex: 0404, cf: 6, pr: 4, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0503, cf: 5, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0503, cf: 5, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [1/5, 2/5, 1/32], targets: [0503], expect: {defence: 12, column: "1:1", drm: -1}}
