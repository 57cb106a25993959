format: 1
game: forgotten-war
title: The Yalu, 12 October 1950
date: 1950-10-12
rolls: false
side: Communist
phase: reinforcement
show: [infiltration]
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
  - say: From 1 October the Communist player may bring in the whole **Intervention Force** (2.5a). Two divisions, in the corner, stand for it here. Each turn that he waits earns one hex of **infiltration** (2.5b).
    units: [CCF 112, CCF 113]
  - say: He has passed on 1, 5 and 8 October, so he has **three hexes**. The numbers count from China. Wholly **open** ground hides nobody, so the western plain is closed (2.5c).
    question: {ask: infiltration, expect: {reach: 3}}
  - predict: China comes in now. May a division appear in B04.04, right beside the 9th Regiment?
    options:
      - {text: Yes, right: true}
      - {text: "No, that is in its zone", because: Infiltration ignores zones.}
    say: Yes. Only the hex that a UN combat unit stands in is barred. Its **zone of control** means nothing (2.5c).
    play: [intervene, next, {do: place, hexes: [B04.04]}]
    hexes: [B04.04]
  - say: B04.03 is a fourth hex from China. One more turn of waiting would have reached it.
    play: [{do: place, hexes: [B04.03]}]
    refused: true
  - say: The whole force is placed now. Later Chinese arrivals march from China. Until the year ends, the Communists get **+2 on initiative** while any UN unit is north of the 38th Parallel (2.6b).
    play: [{do: place, hexes: [B06.04]}]
    question: {ask: initiative-bonus, expect: {drm: 2}}
    show: []
