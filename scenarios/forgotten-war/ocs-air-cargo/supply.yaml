format: 1
game: forgotten-war
title: By parachute
side: UN
phase: movement
opened: true
phases: 1
date: 1950-11-29
china: intervened
map:
  corners: [C01.01, C09.04]
  ground: mountain
  terrain: {open: [C01.01-C02.04, C06.04, C08.02], hills: [C03.02-C07.02, C08.03, C09.02]}
  routes: {road: [[C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02, C09.02]]}
  places: {un-source: [C01.01]}
markers: {air-base-2: [C02.02]}
units:
  - {id: Dump, side: UN, nation: us, hex: C02.02, type: supply, sp: 3}
  - {id: C-47, side: UN, nation: usaf, hex: C02.02, type: aircraft, model: C-47, role: transport, air: 0, strength: 0, range: 140, capacity: 1/4, defence-only: true}
  - {id: 5/1Mar, side: UN, nation: usmc, hex: C09.02, strength: 8, ar: 5, ma: 3}
  - {id: CCF 58, side: Communist, nation: china, hex: C05.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
script:
  - say: These Marines have no air base. Supply can be **dropped** on them, with no planning, in any of your Movement Segments (OCS 14.10).
    play: [{do: air-drop, units: [C-47, Dump], hexes: [C09.02]}]
  - predict: The hex is friendly, but hilly, so a drop needs 6 or more on two dice. How often do you roll for these 2T?
    options:
      - {text: Once, because: Each token takes its own chance.}
      - {text: Twice, right: true}
    say: The first token lands, and the second is lost.
    play: [{roll: 8}, {roll: 5}]
    question: {ask: hex, hex: C09.02, expect: {tokens: 1}}
