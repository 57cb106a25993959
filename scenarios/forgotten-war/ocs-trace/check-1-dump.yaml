format: 1
game: forgotten-war
title: A full dump
prompt: The 9th stands on a dump of 5 SP. The Marines hold the only pass to its supply source. Can it trace?
map:
  corners: [C01.01, C07.04]
  ground: hills
  terrain: {mountain: [C03.01-C03.04], open: [C01.03, C02.03, C05.03]}
  routes: {road: [[C01.03, C02.03, C03.03, C04.03, C05.03, C06.03, C07.03]]}
  places: {communist-source: [C01.03]}
units:
  - {id: 7/1Mar, side: UN, nation: usmc, hex: C03.03, strength: 8, ar: 5, ma: 3}
  - {id: NK 9, side: Communist, nation: nk, hex: C06.03, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: Dump, side: Communist, nation: nk, hex: C06.03, type: supply, sp: 5}
questions:
  - {ask: supply, unit: NK 9, expect: {supplied: false}}
exercise:
  key: supplied
  rules: [OCS 12.6]
  explain: It cannot, but it can eat from the dump, at 2T a turn.
  hints:
    - What must a trace path lead to?
  wrong:
    - {answer: true, because: "A dump is not a supply source, however large it is (OCS 12.6)."}
