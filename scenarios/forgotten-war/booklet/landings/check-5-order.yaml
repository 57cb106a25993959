format: 1
game: forgotten-war
title: Both ashore
prompt: The dice will show 7 each time. Land **both** regiments in this phase, and march the 1st to B06.03 and the 5th to B06.06.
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
dice: [7, 7]
control: {Communist: [B05.04]}
units:
  - {id: LC 1, side: UN, hex: B04.03, nation: usn, type: landing-craft, points: 1}
  - {id: 1/1Mar, side: UN, hex: B04.03, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 4, move-ma: 14, move-mobility: truck, origin: stand-in, aboard: LC 1}
  - {id: LC 2, side: UN, hex: B03.06, nation: usn, type: landing-craft, points: 1}
  - {id: 5/1Mar, side: UN, hex: B03.06, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 4, move-ma: 14, move-mobility: truck, origin: stand-in, aboard: LC 2}
exercise:
  goal:
    - {ask: unit, unit: 1/1Mar, expect: {hex: B06.03}}
    - {ask: unit, unit: 5/1Mar, expect: {hex: B06.06}}
  solution: [{do: move, units: [LC 1], hexes: [B05.03]}, {do: land, units: [LC 1]}, {do: move, units: [LC 2], hexes: [B04.06, B05.06]}, {do: land, units: [LC 2]}, {roll: 7}, {roll: 7}, combat-mode, combat-mode, {do: move, units: [1/1Mar], hexes: [B06.03]}, {do: move, units: [5/1Mar], hexes: [B06.06]}]
  rules: [OCS 18.5]
  hints:
    - Once a landing roll is made, no craft moves again in that phase.
    - Sail and Land with each in turn. The rolls then follow by themselves.
  wrong:
    - play: [{do: move, units: [LC 1], hexes: [B05.03]}, {do: land, units: [LC 1]}, roll-landings, {roll: 7}, combat-mode]
      because: The rolls end all movement by craft, so the 5th Marines are left at sea (OCS 18.5f).
