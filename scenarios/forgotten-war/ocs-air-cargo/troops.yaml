format: 1
game: forgotten-war
title: Reinforcing a pocket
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
  - {id: C-47, side: UN, nation: usaf, hex: C02.02, type: aircraft, model: C-47, role: transport, air: 0, strength: 0, range: 140, capacity: 1/4, defence-only: true}
  - {id: C-119, side: UN, nation: usaf, hex: C02.02, type: aircraft, model: C-119, role: transport, air: 0, strength: 0, range: 200, capacity: 1/2, defence-only: true}
  - {id: 31/7, side: UN, nation: us, hex: C01.02, strength: 6, ar: 3, ma: 3, mode: move}
  - {id: 5/1Mar, side: UN, nation: usmc, hex: C09.02, strength: 8, ar: 5, ma: 3}
  - {id: CCF 58, side: Communist, nation: china, hex: C05.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
script:
  - say: A unit that flies may also spend **half its MP**, before the flight, after it, or both (OCS 14.9d). This regiment has <from ma move-ma=6>, and walks <from terrain=1> to the base.
    play: [{do: move, units: [31/7], hexes: [C02.02]}]
  - say: It counts 2T as cargo. That is all that the C-47 lifts, and all that the level 1 base unloads in a segment.
    play: [{do: airlift, units: [C-47, 31/7], hexes: [C08.02]}]
    question: {ask: unit, unit: 31/7, expect: {allowance: 3}}
  - predict: The base is at its limit. Is there any way to land the C-119's 4T there too?
    options:
      - {text: "No", because: The limit is only on planes that take off again.}
      - {text: "Yes, if the plane stays", right: true}
    say: A plane that **stays**, Inactive, unloads whatever it brings. It may also fly twice its range (OCS 14.9e, 14.9f). But now it must be refitted from the pocket's supply.
    play: [{do: airlift-and-stay, units: [C-119, Dump], hexes: [C08.02]}]
