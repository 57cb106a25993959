format: 1
game: forgotten-war
title: Two armies on one road
date: 1950-11-26
china: intervened
rolls: false
map:
  corners: [B01.01, B07.05]
  terrain: {hills: [B01.03-B01.05, B07.02-B07.05], low-hills: [B02.02, B02.03, B06.02, B06.03]}
  routes: {road: [[B04.01, B04.02, B04.03, B04.04, B04.05]]}
units:
  - {id: NK IV HQ, side: Communist, hex: B02.04, nation: nk, type: hq, size: corps, ma: 0, throw: 8, origin: stand-in, printed: [throw, ma]}
  - {id: 38 Army, side: Communist, hex: B04.04, nation: china, type: hq, size: army, group: XIII, ma: 0, throw: 6, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: XIII Grp, side: Communist, hex: B04.05, nation: china, type: hq, size: army-group, group: XIII, ma: 0, throw: 10, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: NK 24, side: Communist, hex: B02.02, nation: nk, size: division, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 112, side: Communist, hex: B04.02, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 79, side: Communist, hex: B06.02, nation: china, size: division, group: IX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK III Art, side: Communist, hex: B03.04, nation: nk, type: artillery, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 25 Art, side: Communist, hex: B05.04, nation: china, type: artillery, strength: 13, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 9/2, side: UN, hex: B04.01, nation: us, formation: US 2 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
script:
  - say: The Communist player has the mustard **North Koreans**, the red **Chinese**, and some Soviet planes (1.4). A North Korean HQ supplies and rebuilds only its own countrymen (2.3b).
    question: {ask: serves, hq: NK IV HQ, unit: CCF 112, expect: {legal: false}}
  - predict: May the Chinese 38th Army HQ supply the North Korean 24th Division?
    options:
      - {text: Yes, right: true}
      - {text: No, because: "The limit is on North Korean HQs, not on North Korean troops."}
    say: "It may. Help runs **one way**: a Chinese HQ serves North Koreans, and independent units too (2.9)."
    question: {ask: serves, hq: 38 Army, unit: NK 24, expect: {legal: true}}
    units: [38 Army, NK 24]
  - predict: The 38th Army is in Army Group XIII, and the Chinese 79th Division in IX. May the one supply the other?
    options:
      - {text: Yes, because: Being Chinese is not enough.}
      - {text: No, right: true}
    say: No. A Chinese HQ cannot throw to **another Army Group** (2.9). It can feed a foreigner, but not this neighbour.
    question: {ask: serves, hq: 38 Army, unit: CCF 79, expect: {legal: false}}
    units: [38 Army, CCF 79]
  - say: Spotting runs the same way. North Korean guns need a **North Korean** spotter, while Chinese and Soviet fire may use anyone (2.3c).
    question: {ask: spots, unit: CCF 112, firer: NK III Art, expect: {legal: false}}
  - say: HQs are this game's only **engineers** (1.3). The exception is a Chinese Army HQ, marked XXXX. The Army Group HQ behind it, marked XXXXX, is an engineer.
    question: {ask: engineer, unit: 38 Army, expect: {legal: false}}
    units: [XIII Grp]
