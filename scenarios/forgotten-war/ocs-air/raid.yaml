format: 1
game: forgotten-war
title: Caught on the ground
side: UN
phase: movement
opened: true
phases: 1
segment: barrage
map:
  corners: [C01.01, C08.04]
  terrain: {hills: [C03.04, C04.04, C05.04], low-hills: [C04.01, C05.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02]]}
markers: {air-base-1: [C01.03, C03.01], air-base-2: [C08.03]}
control: {Communist: [C08.03]}
units:
  - {id: B-26, side: UN, nation: usaf, hex: C01.03, type: aircraft, model: B-26, role: tactical, air: 2, strength: 11, range: 160, defence-only: true}
  - {id: F-51, side: UN, nation: usaf, hex: C01.03, type: aircraft, model: F-51, air: 4, strength: 10, range: 100}
  - {id: IL-10, side: Communist, nation: nk, hex: C08.03, type: aircraft, model: IL-10, role: tactical, air: 2, strength: 14, range: 45, defence-only: true, active: false}
script:
  - say: A barrage may aim at a hex's **air base** or **port**, in place of its troops. It needs no spotter, and nothing shifts its column (OCS 10.0c).
    play: [{do: bomb-base, units: [B-26, F-51], hexes: [C08.03]}]
  - predict: The base adds its level of 2 to the flak, and a 9 hits. Who decides which plane loses the step?
    options:
      - {text: The UN, because: "An owner picks losses on the ground, but not from flak."}
      - {text: A die, right: true}
    say: With two planes, 1 to 3 hits the first and 4 to 6 the second (OCS 14.4f). The F-51 goes on at half strength.
    play: [{roll: 9}, {roll: 5}]
  - say: That leaves <from strength=16> points. One die on the Barrage vs Facility Table shows 5. The base loses a level, and each plane there loses a step on a <from facility=4> or more.
    play: [{roll: 5}, {roll: 4}]
  - say: Planes may come down at **any base within range** of the target (OCS 14.1c). The tutor brings them home, and lets you pick another base straight afterwards.
    play: [{do: land-at, units: [F-51], hexes: [C03.01]}]
