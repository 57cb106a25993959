format: 1
game: forgotten-war
title: After the battle
prompt: It is your Exploitation Phase. Bring a unit into the village.
side: UN
phase: exploitation
phases: 1
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
  places: {village: [C06.02]}
units:
  - {id: 27/25, side: UN, nation: us, hex: C05.02, strength: 6, ar: 4, ma: 3}
  - {id: 35/25, side: UN, nation: us, hex: C01.02, strength: 6, ar: 4, ma: 3, marker: reserve}
exercise:
  goal:
    - {ask: stack, hex: C06.02, expect: {re: 1}}
  solution: [{do: release, units: [35/25]}, {do: move, units: [35/25], hexes: [C02.02, C03.02, C04.02, C05.02, C06.02]}]
  rules: [OCS 11.0]
  hints:
    - Only one of them may act. Release it first.
  wrong:
    - play: [{do: move, units: [27/25], hexes: [C06.02]}]
      because: Only released reserves and units with Exploit markers act now (OCS 11.0).
