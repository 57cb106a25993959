format: 1
game: forgotten-war
title: The player chooses
date: 1950-10-15
rolls: false
side: Communist
phase: reinforcement
phases: 1
map:
  corners: [B01.01, B08.08]
  ground: hills
  terrain: {open: [B01.01-B02.06, B03.01-B04.02], mountain: [B06.05, B07.05, B07.06], rough: [B05.05, B05.06, B06.04, B08.03-B08.05]}
  hexsides:
    border: [B01.06/B01.07, B02.06/B02.07, B02.06/B01.07, B02.06/B03.07, B03.06/B03.07, B04.06/B04.07, B04.06/B03.07,
        B04.06/B05.07, B05.06/B05.07, B06.06/B06.07, B06.06/B05.07, B06.06/B07.07, B07.06/B07.07, B08.06/B08.07,
        B08.06/B07.07]
  routes: {road: [[B02.01, B02.02, B02.03, B02.04, B02.05, B02.06, B02.07]]}
  places: {china: [B01.07-B08.08], north-korea: [B01.01-B08.06], communist-source: [B02.07], un-source: [B02.01]}
  labels: {B02.07: Antung, B05.08: CHINA}
units:
  - {id: CCF 112, side: Communist, box: intervention, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 113, side: Communist, box: intervention, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 9/2, side: UN, hex: B05.04, nation: us, formation: US 2 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
script:
  - say: It is 15 October. Under the standard rule China may enter now, four hexes deep, or wait.
    question: {ask: infiltration, expect: {reach: 4}}
  - say: The Communist player enters, and puts a division deep in the hills.
    play: [intervene, next, {do: place, hexes: [B04.03]}]
