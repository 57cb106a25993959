format: 1
game: yalu
title: Half asleep
prompt: The ROK 7th is surprised, and the ROK 8th is not. The 38th Army assaults both in one fire. On our chart a mountain adds <chart terrain mountain assault=2>. What is added to the roll?
side: Communist
phase: assault
turn: 1
attacks: [{hexes: [0403], units: [112, 113, 114], kind: supplied}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0403, 0503], rough: [0303]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4, surprised: true}
  - {id: ROK8, side: UN, nation: ROK, hex: 0403, cf: 4}
questions:
  - {ask: attack, attackers: [112, 113, 114], targets: [0403], expect: {drm: 2}}
exercise:
  key: drm
  rules: [19.1.6]
  hints:
    - Is one alert unit enough?
  wrong:
    - answer: 0
      because: With any alert unit among the targets, terrain counts (19.1.6).
    - answer: 1
      because: The modifier is not shared out. It counts in full (19.1.6).
