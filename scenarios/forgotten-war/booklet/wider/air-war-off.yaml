format: 1
game: forgotten-war
title: 5 January 1951
date: 1951-01-05
phase: weather
rolls: false
china: intervened
map:
  corners: [B01.01, B08.06]
  terrain: {hills: [B04.03-B08.06], low-hills: [B01.05-B03.06, B03.03]}
  hexsides:
    border: [B01.04/B01.05, B02.04/B02.05, B02.04/B01.05, B02.04/B03.05, B03.04/B03.05, B04.04/B04.05, B04.04/B03.05,
        B04.04/B05.05, B05.04/B05.05, B06.04/B06.05, B06.04/B05.05, B06.04/B07.05, B07.04/B07.05, B08.04/B08.05,
        B08.04/B07.05]
  places: {china: [B01.05-B08.06], north-korea: [B01.01-B08.04], communist-source: [B02.05], un-source: [B04.01]}
  labels: {B02.05: Antung, B06.06: CHINA}
markers: {air-base-3: [B02.05], air-base-1: [B04.01]}
control: {UN: [B04.01]}
units:
  - {id: Sov MiG 8, side: Communist, hex: B02.05, nation: soviet, type: aircraft, strength: 2, range: 60, model: MiG-15, role: fighter, air: 8, origin: stand-in, printed: [air, strength]}
  - {id: F-84, side: UN, hex: B04.01, nation: usaf, type: aircraft, strength: 10, range: 100, model: F-84, role: fighter, air: 6, origin: stand-in}
  - {id: 9/2, side: UN, hex: B04.02, nation: us, formation: US 2 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: CCF 112, side: Communist, hex: B04.03, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 113, side: Communist, hex: B05.05, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
script:
  - say: The turn opens like any other, and the MiGs stay behind the river.
    play: [{roll: 4}]
    question: {ask: may-fly, unit: Sov MiG 8, hex: B04.02, expect: {legal: false}}
