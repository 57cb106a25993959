format: 1
game: forgotten-war
title: A full load
prompt: Get 4T to the base in C08.02, in this segment.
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
  - {id: Dump, side: UN, nation: us, hex: C02.02, type: supply, sp: 3}
  - {id: C-119, side: UN, nation: usaf, hex: C02.02, type: aircraft, model: C-119, role: transport, air: 0, strength: 0, range: 200, capacity: 1/2, defence-only: true}
  - {id: 5/1Mar, side: UN, nation: usmc, hex: C09.02, strength: 8, ar: 5, ma: 3}
  - {id: CCF 58, side: Communist, nation: china, hex: C05.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
exercise:
  goal:
    - {ask: hex, hex: C08.02, expect: {tokens: 4}}
  solution: [{do: airlift-and-stay, units: [C-119, Dump], hexes: [C08.02]}]
  rules: [OCS 14.9]
  explain: A base unloads any amount from planes that stay there.
  hints:
    - The plane lifts 4T, but a level 1 base unloads only 2T from planes that leave again.
  wrong:
    - play: [{do: airlift, units: [C-119, Dump], hexes: [C08.02]}]
      because: "The plane went home, so the base took only 2T (OCS 14.9f)."
