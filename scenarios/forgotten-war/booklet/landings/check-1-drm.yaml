format: 1
game: forgotten-war
title: Adding it up
prompt: It is 1950, south of the 38th Parallel. The craft hold a Marine regiment **and** an Army regiment, and the enemy is next door. What is the modifier?
side: UN
phase: movement
phases: 1
date: 1950-09-15
rolls: false
map:
  corners: [B01.01, B08.06]
  terrain: {sea: [B01.01-B04.06], hills: [B05.02, B06.02, B07.01-B08.02], rough: [B05.01, B06.01], low-hills: [B07.05, B08.05]}
  routes: {road: [[B05.04, B06.04, B07.04, B08.04]]}
  places: {aep: [B02.03], sea-box: [B01.01], japan-box: [B01.06], minor-city: [B05.04], port-1sp: [B05.04]}
  labels: {B05.04: Inchon}
control: {Communist: [B05.04]}
units:
  - {id: NK 18, side: Communist, hex: B06.03, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: LC, side: UN, hex: B05.03, nation: usn, type: landing-craft, points: 2}
  - {id: 5/1Mar, side: UN, hex: B05.03, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in, aboard: LC}
  - {id: 9/2, side: UN, hex: B05.03, nation: us, formation: US 2 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in, aboard: LC}
questions:
  - {ask: land, units: [LC], expect: {drm: -2}}
exercise:
  key: drm
  rules: [3.8]
  hints:
    - One of the bonuses asks about the whole load.
  wrong:
    - {answer: -1, because: The +1 needs a load of nothing but Marines (3.8).}
    - {answer: 0, because: An attack-capable enemy in the next hex costs 2.}
