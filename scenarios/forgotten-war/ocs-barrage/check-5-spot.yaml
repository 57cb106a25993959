format: 1
game: forgotten-war
title: Eyes on the target
prompt: It is your Movement Phase. Get ready for the guns to fire on the division with a spotter.
side: UN
phase: movement
phases: 1
map:
  corners: [C01.01, C08.04]
  terrain: {hills: [C01.04, C02.04, C08.04], mountain: [C05.03, C05.04]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02]]}
  places: {un-source: [C01.01]}
units:
  - {id: Dump, side: UN, nation: us, hex: C01.02, type: supply, sp: 1}
  - {id: Art/24, side: UN, nation: us, hex: C02.02, type: artillery, strength: 20, ar: 1, ma: 3, range: 3}
  - {id: 19/24, side: UN, nation: us, hex: C03.02, strength: 5, ar: 2, ma: 3}
  - {id: NK 9, side: Communist, nation: nk, hex: C07.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
exercise:
  goal:
    - {ask: barrage, units: [Art/24], target: C07.02, expect: {legal: true, spotted: true}}
  solution: [{do: move, units: [19/24], hexes: [C04.02, C05.02, C06.02]}, {do: move, units: [Art/24], hexes: [C03.02, C04.02]}]
  rules: [OCS 10.0, OCS 10.1]
  explain: Guns may move and still fire. They must stay in reach of the dump.
  hints:
    - The guns reach three hexes, and somebody must stand next to the target.
  wrong:
    - play: [{do: move, units: [Art/24], hexes: [C03.02, C04.02]}]
      because: They are in range, but would fire blind, three columns to the left.
