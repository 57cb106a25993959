format: 1
game: yalu-classic
title: Shaken, but firing
prompt: The ROK 7th is neutralized, and the 112th attacks it. May it fire in defence?
turn: 7
side: Communist
phase: defensive-fire
attacks: [{hexes: [0403], units: [112], kind: supplied}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4, neutralized: true}
questions:
  - {ask: attack, attackers: [ROK7], targets: [0402], kind: defensive-fire, expect: {legal: true}}
exercise:
  key: legal
  rules: [16]
  hints:
    - Neutralization takes away two things.
  wrong:
    - answer: false
      because: It loses its zone and its attack, and keeps its defensive fire (§16).
