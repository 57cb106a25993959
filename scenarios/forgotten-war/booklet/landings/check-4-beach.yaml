format: 1
game: forgotten-war
title: Choose your beach
prompt: The dice will show 6. Get the 9th Regiment to **B06.05** without losing the craft. Sail to a beach, press **Land**, then march.
side: UN
phase: movement
phases: 1
date: 1950-09-15
rolls: false
map:
  corners: [B01.01, B08.06]
  terrain: {sea: [B01.01-B04.06], hills: [B05.05, B05.02, B06.02, B07.01-B08.02], rough: [B05.01, B06.01], low-hills: [B07.05, B08.05]}
  routes: {road: [[B05.03, B05.04, B06.04, B07.04, B08.04]]}
  places: {aep: [B02.03], sea-box: [B01.01], japan-box: [B01.06], minor-city: [B05.03], port-1sp: [B05.03]}
  labels: {B05.03: Inchon}
control: {Communist: [B05.03]}
dice: [6]
units:
  - {id: NK 18, side: Communist, hex: B06.06, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: LC, side: UN, hex: B03.04, nation: usn, type: landing-craft, points: 1}
  - {id: 9/2, side: UN, hex: B03.04, nation: us, formation: US 2 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in, aboard: LC}
exercise:
  goal:
    - {ask: unit, unit: 9/2, expect: {hex: B06.05}}
    - {ask: unit, unit: LC, expect: {hex: B05.04}}
  solution: [{do: move, units: [LC], hexes: [B04.04, B05.04]}, {do: land, units: [LC]}, {roll: 6}, combat-mode, {do: move, units: [9/2], hexes: [B06.04, B06.05]}]
  rules: [3.8]
  hints:
    - A 6 is a Success only on an open beach with no enemy next to it.
    - After landing, the regiment has half its MP left. The road helps.
  wrong:
    - play: [{do: move, units: [LC], hexes: [B04.04, B05.05]}, {do: land, units: [LC]}, {roll: 6}]
      because: Hills need a 7, so the 6 is Mixed and the craft are lost (3.8).
