format: 1
game: forgotten-war
title: Sort them out
prompt: Leave the 5th Marines where they are. Arrange things so that they and the ROK division can both attack B04.04, with the Marines leading.
side: UN
phase: movement
phases: 1
date: 1950-11-26
china: intervened
rolls: false
map:
  corners: [B01.01, B07.05]
  terrain: {hills: [B01.03-B01.05, B07.02-B07.05], low-hills: [B02.02, B02.03, B06.02, B06.03]}
  routes: {road: [[B04.01, B04.02, B04.03, B04.04, B04.05]]}
units:
  - {id: 5/1Mar, side: UN, hex: B04.03, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: ROK 11, side: UN, hex: B04.03, nation: rok, size: division, strength: 10, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 112, side: Communist, hex: B04.04, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump, side: UN, hex: B04.02, type: supply, sp: 3}
exercise:
  goal:
    - {ask: attack, attackers: [5/1Mar, ROK 11], targets: [B04.04], expect: {legal: true, drm: 1}}
    - {ask: leads, unit: 5/1Mar, expect: {legal: true}}
  solution: [{do: move, units: [ROK 11], hexes: [B03.04]}]
  rules: [3.4a]
  hints:
    - They must be in different hexes, both next to the enemy.
  wrong:
    - play: [{do: move, units: [ROK 11], hexes: [B04.02]}]
      because: The Marines may lead now, but the division is too far away to join in.
