format: 1
game: forgotten-war
title: Under the base
prompt: "The F-51 is Inactive. The weather is good, and the target is in range. May it barrage the division?"
markers: {air-base-1: [C01.03, C03.01, C07.03]}
control: {Communist: [C07.03]}
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
units:
  - {id: F-51, side: UN, nation: usaf, hex: C01.03, type: aircraft, model: F-51, air: 4, strength: 10, range: 100, active: false}
  - {id: NK 9, side: Communist, nation: nk, hex: C05.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
questions:
  - {ask: may-fly, unit: F-51, hex: C05.02, expect: {legal: false}}
exercise:
  key: legal
  rules: [OCS 14.1]
  hints:
    - "What does a plane need between two missions?"
  wrong:
    - {answer: true, because: Only an Active plane flies. This one must be refitted first (OCS 14.1a).}
