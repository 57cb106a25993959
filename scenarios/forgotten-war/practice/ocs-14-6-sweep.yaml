format: 1
game: forgotten-war
title: Nobody up
prompt: "The Yak is Inactive at its base. May the F-51 fly a fighter sweep against it?"
side: UN
phase: movement
phases: 1
opened: true
markers: {air-base-1: [C01.03, C05.04, C07.03]}
control: {Communist: [C05.04, C07.03]}
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
units:
  - {id: F-51, side: UN, nation: usaf, hex: C01.03, type: aircraft, model: F-51, air: 4, strength: 10, range: 100}
  - {id: Yak-9, side: Communist, nation: nk, hex: C07.03, type: aircraft, model: Yak-9, air: 3, strength: 2, range: 50, active: false}
  - {id: IL-10, side: Communist, nation: nk, hex: C05.04, type: aircraft, model: IL-10, role: tactical, air: 2, strength: 14, range: 45, defence-only: true}
exercise:
  options:
    - {text: "No, but it could bomb the base", right: true}
    - {text: "Yes, and the Yak must fight", because: Inactive planes take no part in air combat (OCS 14.6).}
    - {text: "Yes, and the Yak loses a step unopposed", because: A sweep needs an Active enemy plane in the hex (OCS 14.6).}
  solution: [{do: sweep, units: [F-51], hexes: [C07.03]}]
  rules: [OCS 14.6]
  hints:
    - A sweep looks for a fight in the air.
