format: 1
game: forgotten-war
title: A forward field
prompt: Give the UN an air base in C05.02 in this phase.
side: UN
phase: movement
phases: 1
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
  places: {un-source: [C01.02]}
units:
  - {id: Dump, side: UN, hex: C02.02, type: supply, sp: 1}
  - {id: I Corps, side: UN, nation: us, hex: C03.02, type: hq, size: corps, throw: 8}
  - {id: 27/25, side: UN, nation: us, hex: C05.02, strength: 6, ar: 4, ma: 3}
exercise:
  goal:
    - {ask: hex, hex: C05.02, expect: {air-base: 1}}
  solution: [{do: build-base, units: [I Corps], hexes: [C05.02]}]
  rules: [OCS 15.3]
  hints:
    - "An engineer that stays still builds within two hexes, for 1 SP."
  wrong:
    - play: [{do: build-base, units: [27/25], hexes: [C05.02]}]
      because: "Infantry can dig a hedgehog, but only an engineer builds an air base (OCS 15.3)."
