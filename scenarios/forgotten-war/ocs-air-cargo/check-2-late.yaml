format: 1
game: forgotten-war
title: A long walk to the plane
prompt: "This regiment has <from ma move-ma=6> MP, and has spent 4 of them in reaching the base. May the C-119 fly it to C08.02?"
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
markers: {air-base-2: [C02.02], air-base-1: [C08.02]}
units:
  - {id: C-119, side: UN, nation: usaf, hex: C02.02, type: aircraft, model: C-119, role: transport, air: 0, strength: 0, range: 200, capacity: 1/2, defence-only: true}
  - {id: 31/7, side: UN, nation: us, hex: C02.02, strength: 6, ar: 3, ma: 3, mode: move, moved: true, spent: 4}
questions:
  - {ask: airlift, units: [C-119, 31/7], to: C08.02, expect: {legal: false}}
exercise:
  key: legal
  rules: [OCS 14.9]
  hints:
    - "How much of its move may a unit make in the phase in which it flies?"
  wrong:
    - {answer: true, because: "It may spend only half its MP, which is <from ma move-ma=3> (OCS 14.9d)."}
