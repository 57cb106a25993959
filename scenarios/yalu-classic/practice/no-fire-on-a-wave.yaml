format: 1
game: yalu-classic
title: Marines and a wave
prompt: The 38th Army makes a human wave against the 5th Marines. May they fire on it first?
turn: 7
side: Communist
phase: defensive-fire
attacks: [{hexes: [0403], units: [112, 113, 114], kind: human-wave}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 5Mar, side: UN, nation: US, type: marine, size: regiment, hex: 0403, cf: 4}
questions:
  - {ask: attack, attackers: [5Mar], targets: [0402], kind: defensive-fire, expect: {legal: false}}
exercise:
  key: legal
  rules: [25]
  hints:
    - Deluxe has exceptions here. Has Classic?
  wrong:
    - answer: true
      because: In Classic nobody fires on a human wave (§25D).
