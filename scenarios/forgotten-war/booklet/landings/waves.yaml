format: 1
game: forgotten-war
title: Two beaches
side: UN
phase: movement
phases: 1
date: 1950-09-15
rolls: false
map:
  corners: [B01.01, B08.06]
  terrain: {sea: [B01.01-B04.06], hills: [B05.02, B06.02, B07.01-B08.02], rough: [B05.01, B06.01], low-hills: [B07.05, B08.05]}
  routes: {road: [[B05.04, B06.04, B07.04, B08.04]]}
  places: {aep: [B02.03], sea-box: [B01.01], japan-box: [B01.06], minor-city: [B05.04], port-1sp: [B05.04]}
  labels: {B05.04: Inchon}
control: {Communist: [B05.04]}
units:
  - {id: LC 1, side: UN, hex: B04.03, nation: usn, type: landing-craft, points: 1}
  - {id: 1/1Mar, side: UN, hex: B04.03, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 4, move-ma: 14, move-mobility: truck, origin: stand-in, aboard: LC 1}
  - {id: LC 2, side: UN, hex: B03.06, nation: usn, type: landing-craft, points: 1}
  - {id: 5/1Mar, side: UN, hex: B03.06, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 4, move-ma: 14, move-mobility: truck, origin: stand-in, aboard: LC 2}
script:
  - say: The first craft reach their beach and press **Land**. That ends their move, but no dice are thrown yet.
    play: [{do: move, units: [LC 1], hexes: [B05.03]}, {do: land, units: [LC 1]}]
  - predict: Must the UN decide where the second craft sail before it sees how this landing goes?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: Every landing is committed before the first roll.}
    say: The rolls come only when **all** craft have finished moving (OCS 18.5f). So the second craft go in blind.
    play: [{do: move, units: [LC 2], hexes: [B04.06, B05.06]}, {do: land, units: [LC 2]}]
  - say: Now each beach rolls, once for every 3 RE on it. Nobody marches inland until the last roll is made.
    play: [{roll: 7}, next, {roll: 8}, next, combat-mode, combat-mode]
    question: {ask: unit, unit: 5/1Mar, expect: {hex: B05.06}}
