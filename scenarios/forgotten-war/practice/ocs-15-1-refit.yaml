format: 1
game: forgotten-war
title: Ground crews
prompt: "Three planes are Inactive at this level 2 base, which reaches just 1T. May it refit them all?"
side: UN
phase: refit
markers: {air-base-2: [C02.02]}
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
units:
  - {id: Dump, side: UN, hex: C01.02, type: supply, sp: 1/4}
  - {id: F-51 (1), side: UN, nation: usaf, hex: C02.02, type: aircraft, model: F-51, air: 4, strength: 10, range: 100, active: false}
  - {id: F-51 (2), side: UN, nation: usaf, hex: C02.02, type: aircraft, model: F-51, air: 4, strength: 10, range: 100, active: false}
  - {id: F-51 (3), side: UN, nation: usaf, hex: C02.02, type: aircraft, model: F-51, air: 4, strength: 10, range: 100, active: false}
questions:
  - {ask: refit, units: [F-51 (1), F-51 (2), F-51 (3)], expect: {legal: true}}
exercise:
  key: legal
  rules: [OCS 15.1]
  hints:
    - "The base pays, and not each plane."
  wrong:
    - {answer: false, because: "1T refits two planes for each level: up to four here (OCS 15.1)."}
