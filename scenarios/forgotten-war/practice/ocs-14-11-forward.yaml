format: 1
game: forgotten-war
title: Moving up
prompt: "The F-51 and the B-26 both change base to C03.01, well within range, with no enemy near. Which are still Active?"
side: UN
phase: movement
phases: 1
markers: {air-base-1: [C01.03, C03.01, C07.03]}
control: {Communist: [C07.03]}
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
units:
  - {id: F-51, side: UN, nation: usaf, hex: C01.03, type: aircraft, model: F-51, air: 4, strength: 10, range: 100}
  - {id: B-26, side: UN, nation: usaf, hex: C01.03, type: aircraft, model: B-26, role: tactical, air: 2, strength: 11, range: 160, defence-only: true}
questions:
  - {ask: transfer, units: [F-51, B-26], to: C03.01, expect: {active: [F-51]}}
exercise:
  options:
    - {text: The F-51 alone, right: true}
    - {text: Both, because: Only a fighter stays Active (OCS 14.11).}
    - {text: Neither, because: A fighter that flies no more than its range stays Active (OCS 14.11).}
  rules: [OCS 14.11]
  hints:
    - One kind of plane has a privilege.
