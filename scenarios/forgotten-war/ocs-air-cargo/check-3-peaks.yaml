format: 1
game: forgotten-war
title: Into the mountains
prompt: "Option 4.14 is in play. The C-47 drops supply on the Marines, in the mountains. What is the least roll that lands a token?"
options: ["4.14"]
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
  - {id: 5/1Mar, side: UN, nation: usmc, hex: C09.04, strength: 8, ar: 5, ma: 3}
questions:
  - {ask: air-drop, units: [C-47, Dump], hex: C09.04, expect: {needs: 7}}
exercise:
  key: needs
  rules: [OCS 14.10, "4.14"]
  hints:
    - "Start from 5. Mountains are not clear, and they are Very Close terrain."
  wrong:
    - {answer: 6, because: "Under 4.14, Very Close terrain takes 1 more off the roll."}
    - {answer: 8, because: "The Marines make the hex friendly."}
