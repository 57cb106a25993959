format: 1
game: forgotten-war
title: Starve them out
prompt: Move the 766th so that the 27th cannot trace. You have <from ma move-ma=3> MP in Combat Mode.
side: Communist
phase: movement
phases: 1
map:
  corners: [C01.01, C10.06]
  ground: hills
  terrain: {sea: [C01.01-C01.06], mountain: [C05.01, C06.01, C07.01]}
  routes: {rail: [[C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02, C09.02, C10.02]]}
  places: {port-2sp: [C02.02], village: [C09.02], communist-source: [C06.06]}
units:
  - {id: 27/25, side: UN, nation: us, hex: C10.02, strength: 6, ar: 4, ma: 3}
  - {id: NK 766, side: Communist, nation: nk, hex: C06.06, strength: 5, ar: 3, ma: 3}
exercise:
  goal:
    - {ask: supply, unit: 27/25, expect: {supplied: false}}
  solution: [{do: move, units: [NK 766], hexes: [C06.05, C06.04, C06.03]}]
  rules: [OCS 12.6]
  explain: The line is cut. The UN now has one Movement Phase in which to open it.
  hints:
    - You cannot reach the railway in Combat Mode. Do you need to?
  wrong:
    - play: [{do: move-mode, units: [NK 766]}, {do: move, units: [NK 766], hexes: [C06.05, C06.04, C06.03]}]
      because: In Move Mode it has no zone, so it would have to stand on the rails.
