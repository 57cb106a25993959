format: 1
game: forgotten-war
title: MiG Alley
date: 1950-12-05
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
  - say: China is a **sanctuary** (2.7). UN planes may not enter it, however good the target (2.7b).
    question: {ask: may-fly, unit: F-84, hex: B05.05, expect: {legal: false}}
  - predict: May the MiGs at Antung attack the 9th Regiment, just over the river?
    options:
      - {text: Yes, because: That would end the sanctuary.}
      - {text: No, right: true}
    say: "No. The bargain binds both sides: planes in China fly **only to intercept**, and may not move to a base in Korea."
    question: {ask: may-fly, unit: Sov MiG 8, hex: B04.02, expect: {legal: false}}
  - say: But their bases patrol out to **15 hexes**, not the usual 10. A UN mission inside that zone risks interception and heavier flak. The MiGs still pay to refit.
    question: {ask: may-fly, unit: Sov MiG 8, hex: B04.03, mission: interception, expect: {legal: true}}
