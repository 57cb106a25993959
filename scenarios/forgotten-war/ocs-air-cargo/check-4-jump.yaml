format: 1
game: forgotten-war
title: The day has come
prompt: The plan for this turn names the valley in C06.04. What is the least roll that lands the paratroops?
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
drops: [{unit: US 187, hex: C06.04, turn: 47}]
units:
  - {id: C-119, side: UN, nation: usaf, hex: C02.02, type: aircraft, model: C-119, role: transport, air: 0, strength: 0, range: 200, capacity: 1/2, defence-only: true}
  - {id: US 187, side: UN, nation: us, hex: C02.02, type: airborne, strength: 6, ar: 4, ma: 4, mode: move}
  - {id: CCF 58, side: Communist, nation: china, hex: C05.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
questions:
  - {ask: air-drop, units: [C-119, US 187], hex: C06.04, expect: {needs: 6}}
exercise:
  key: needs
  rules: [OCS 14.10]
  hints:
    - The ground is open. Was a friend there as the phase began?
  wrong:
    - {answer: 5, because: "An empty hex is not friendly, and that adds 1."}
    - {answer: 7, because: "The valley is open ground, so only the lack of friends adds to the 5."}
