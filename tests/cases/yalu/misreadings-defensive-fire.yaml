format: 1
game: yalu
title: Who fires in defence, and at whom
turn: 7
phase: defensive-fire
attacks: [{hexes: [0102], units: [a]}]
map: {corners: [0101, 0304]}
units:
  - {id: a, side: Communist, nation: PVA, hex: 0101, cf: 4}
  - {id: x, side: UN, nation: US, hex: 0102, cf: 4, neutralized: true}
  - {id: idle, side: Communist, nation: PVA, hex: 0103, cf: 4}
questions:
  - {ask: attack, attackers: [x], targets: [0101], kind: defensive-fire, expect: {legal: true}}
  - {ask: attack, attackers: [x], targets: [0103], kind: defensive-fire, expect: {legal: false}}
