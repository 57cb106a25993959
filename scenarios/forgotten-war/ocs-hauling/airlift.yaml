format: 1
game: forgotten-war
title: Over the roadblock
date: 1950-11-29
china: intervened
side: UN
phase: movement
opened: true
phases: 1
map:
  corners: [C01.01, C09.04]
  ground: mountain
  terrain: {open: [C01.01-C02.04, C08.02], hills: [C03.02-C07.02, C08.03, C09.02]}
  routes: {road: [[C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02]]}
  places: {un-source: [C01.01]}
  labels: {C08.02: Hagaru}
markers: {air-base-2: [C02.02], air-base-1: [C08.02]}
units:
  - {id: Dump, side: UN, nation: us, hex: C02.02, type: supply, sp: 3}
  - {id: C-47, side: UN, nation: usaf, hex: C02.02, type: aircraft, model: C-47, role: transport, air: 0, strength: 0, range: 140, capacity: 1/4, defence-only: true}
  - {id: C-119, side: UN, nation: usaf, hex: C02.02, type: aircraft, model: C-119, role: transport, air: 0, strength: 0, range: 200, capacity: 1/2, defence-only: true}
  - {id: 5/1Mar, side: UN, nation: usmc, hex: C09.02, strength: 8, ar: 5, ma: 3}
  - {id: CCF 58, side: Communist, nation: china, hex: C05.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
script:
  - say: The road is cut, but the Marines have an air base at Hagaru. **Transport planes** carry supply from base to base. They also carry units in Move Mode with up to 10 Leg MP (OCS 14.9).
    question: {ask: draw, unit: 5/1Mar, expect: {reaches: false}}
    hexes: [C02.02, C08.02]
  - say: Our C-47 lifts 1T. Within **half its range** that is doubled, so 2T arrive. The plane goes home Inactive.
    play: [{do: airlift, units: [C-47, Dump], hexes: [C08.02], number: 2}]
    question: {ask: draw, unit: 5/1Mar, expect: {tokens: 2}}
  - predict: The C-119 can lift 4T this far. Can it bring them to Hagaru now, and fly home?
    options:
      - {text: "Yes", because: The planes are not the only limit.}
      - {text: "No", right: true}
    say: A base unloads only **2T for each level** in a segment, and this one is level 1. An airlift keeps a pocket fed, but it will not pay for an offensive.
    play: [{do: airlift, units: [C-119, Dump], hexes: [C08.02], number: 4}]
    refused: true
