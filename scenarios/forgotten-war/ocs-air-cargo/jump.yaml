format: 1
game: forgotten-war
title: Behind the roadblock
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
drops: [{unit: US 187, hex: C07.02, turn: 47}]
units:
  - {id: C-119, side: UN, nation: usaf, hex: C02.02, type: aircraft, model: C-119, role: transport, air: 0, strength: 0, range: 200, capacity: 1/2, defence-only: true}
  - {id: US 187, side: UN, nation: us, hex: C02.02, type: airborne, strength: 6, ar: 4, ma: 4, mode: move}
  - {id: CCF 58, side: Communist, nation: china, hex: C05.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
script:
  - say: On the planned turn the regiment jumps, in the Movement Phase and in Move Mode. It weighs 1 SP, a full load for the C-119 at half range.
    play: [{do: air-drop, units: [C-119, US 187], hexes: [C07.02]}]
  - say: Hills with no friend in them need a 7. A failure destroys the unit, and so does landing on enemy troops. This 9 succeeds.
    play: [{roll: 9}]
  - say: It moves no more in this phase, and needs no trace supply on the turn of its jump (OCS 12.6h).
    question: {ask: supply, unit: US 187, expect: {supplied: true}}
