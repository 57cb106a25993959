format: 1
game: forgotten-war
title: A base changes hands
side: UN
phase: movement
opened: true
phases: 1
map:
  corners: [C01.01, C08.04]
  terrain: {hills: [C03.04, C04.04, C05.04], low-hills: [C04.01, C05.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02]]}
markers: {air-base-1: [C01.03, C05.02, C08.03]}
control: {Communist: [C05.02, C08.03]}
units:
  - {id: F-51, side: UN, nation: usaf, hex: C01.03, type: aircraft, model: F-51, air: 4, strength: 10, range: 100}
  - {id: IL-10, side: Communist, nation: nk, hex: C05.02, type: aircraft, model: IL-10, role: tactical, air: 2, strength: 14, range: 45, defence-only: true, active: false}
  - {id: 27/25, side: UN, nation: us, hex: C04.02, strength: 6, ar: 4, ma: 3}
script:
  - say: The regiment walks onto an unguarded air base, and captures it.
    play: [{do: move, units: [27/25], hexes: [C05.02]}]
  - say: Each plane there needs **7 or more** on two dice, or it loses a step. It adds 2 if Active, and 2 if the base fell to an advance after combat. Then it flees up to twice its range (OCS 9.14f).
    play: [{roll: 6}]
  - predict: The base can be used at once. If the F-51 **changes base** to it, is it still Active?
    options:
      - {text: "Yes", right: true}
      - {text: "No, that was its mission", because: "It flies no other in this phase, but a fighter on a short hop stays Active."}
    say: A fighter stays Active within its range. Any plane may go twice as far, and arrive Inactive (OCS 14.11).
    play: [{do: transfer, units: [F-51], hexes: [C05.02]}]
    question: {ask: unit, unit: F-51, expect: {active: true}}
