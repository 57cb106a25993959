format: 1
game: forgotten-war
title: A richer ally
prompt: "May the US HQ throw supply to the ROK division?"
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
units:
  - {id: NK I, side: Communist, nation: nk, hex: C02.02, type: hq, size: corps, throw: 8}
  - {id: CCF 112, side: Communist, nation: china, hex: C04.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3, group: XIII}
  - {id: ROK II, side: UN, nation: rok, hex: C06.03, type: hq, size: corps, throw: 8}
  - {id: US I, side: UN, nation: us, hex: C07.02, type: hq, size: corps, throw: 8}
  - {id: ROK 3, side: UN, nation: rok, hex: C06.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
questions:
  - {ask: serves, hq: US I, unit: ROK 3, expect: {legal: true}}
exercise:
  key: legal
  rules: [3.4]
  hints:
    - The help runs only one way.
  wrong:
    - {answer: false, because: A US HQ serves the whole side. It is an ROK HQ that serves only its own (3.4).}
