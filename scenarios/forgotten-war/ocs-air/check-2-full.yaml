format: 1
game: forgotten-war
title: A crowded field
prompt: Four planes are Active at this level 1 base, and it has supply to spare. May it refit both of the others?
side: UN
phase: refit
map:
  corners: [C01.01, C08.04]
  terrain: {hills: [C03.04, C04.04, C05.04], low-hills: [C04.01, C05.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02]]}
markers: {air-base-1: [C02.02]}
units:
  - {id: Dump, side: UN, nation: us, hex: C01.02, type: supply, sp: 1}
  - {id: F-51 (1), side: UN, nation: usaf, hex: C02.02, type: aircraft, model: F-51, air: 4, strength: 10, range: 100}
  - {id: F-51 (2), side: UN, nation: usaf, hex: C02.02, type: aircraft, model: F-51, air: 4, strength: 10, range: 100}
  - {id: F-51 (3), side: UN, nation: usaf, hex: C02.02, type: aircraft, model: F-51, air: 4, strength: 10, range: 100}
  - {id: F-51 (4), side: UN, nation: usaf, hex: C02.02, type: aircraft, model: F-51, air: 4, strength: 10, range: 100}
  - {id: F-80c, side: UN, nation: usaf, hex: C02.02, type: aircraft, model: F-80c, air: 6, strength: 8, range: 80, active: false}
  - {id: B-26, side: UN, nation: usaf, hex: C02.02, type: aircraft, model: B-26, role: tactical, air: 2, strength: 11, range: 160, defence-only: true, active: false}
questions:
  - {ask: refit, units: [F-80c, B-26], expect: {legal: false}}
exercise:
  key: legal
  rules: [OCS 14.2]
  hints:
    - It can refit two in a turn. How many can it keep Active?
  wrong:
    - {answer: true, because: "A base keeps 4 planes Active, and one more for each level: five here (OCS 14.2a)."}
