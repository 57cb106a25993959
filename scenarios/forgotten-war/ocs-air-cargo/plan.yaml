format: 1
game: forgotten-war
title: Two turns ahead
side: UN
phase: refit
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
  - {id: C-119, side: UN, nation: usaf, hex: C02.02, type: aircraft, model: C-119, role: transport, air: 0, strength: 0, range: 200, capacity: 1/2, defence-only: true}
  - {id: US 187, side: UN, nation: us, hex: C02.02, type: airborne, strength: 6, ar: 4, ma: 4, mode: move}
  - {id: CCF 58, side: Communist, nation: china, hex: C05.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
script:
  - predict: Paratroops need a secret **Drop Plan**, made in your Refit Phase. Can you plan now for a jump next turn?
    options:
      - {text: "Yes", because: Only a plan made before the game begins needs no notice.}
      - {text: "No", right: true}
    say: A plan names the hex and the turn, at least **two turns** ahead (OCS 14.10b).
    play: [{do: plan-drop, units: [US 187], hexes: [C06.04], number: 1}]
    refused: true
  - say: Two turns will do. In any Refit Phase you may put it off a turn, or cancel it, but never move it.
    play: [{do: plan-drop, units: [US 187], hexes: [C06.04], number: 2}]
