format: 1
game: forgotten-war
title: Two stacks
prompt: All three UN units attack B04.04, led by the best rating that they may use. What is the die-roll modifier?
side: UN
phase: combat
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
  - {id: 9/2, side: UN, hex: B05.04, nation: us, formation: US 2 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: CCF 112, side: Communist, hex: B04.04, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump, side: UN, hex: B04.02, type: supply, sp: 3}
questions:
  - {ask: attack, attackers: [5/1Mar, ROK 11, 9/2], targets: [B04.04], expect: {drm: -1}}
exercise:
  key: drm
  rules: [3.4a]
  hints:
    - Find the rating that each stack can offer, and take the better.
    - The Marines (<from ar=5>) share a hex with the ROK division (<from ar=2>). The 9th (<from ar=3>) is alone. Subtract the defender's <from ar=4>.
  wrong:
    - {answer: 1, because: "The Marines are in a mixed stack, so their <from ar=5> cannot be used (3.4a)."}
    - {answer: -2, because: "Each stack is judged by itself, and the 9th has no ROK unit with it (3.4a)."}
