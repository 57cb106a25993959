format: 1
game: forgotten-war
title: Get there, and be able to fight
prompt: Bring the 27th to Yongsan in this phase, with some strength left to defend it. After a change of mode, go back to **Move**.
side: UN
phase: movement
phases: 1
map:
  corners: [C01.01, C08.04]
  terrain: {hills: [C01.04, C02.04, C03.04, C07.01], rough: [C04.04, C05.04, C08.01]}
  places: {un-source: [C03.02], village: [C06.02]}
  labels: {C06.02: Yongsan}
units:
  - {id: 27/25, side: UN, nation: us, hex: C01.02, strength: 6, ar: 4, ma: 3}
  - {id: NK 766, side: Communist, nation: nk, hex: C08.04, strength: 5, ar: 3, ma: 3}
exercise:
  goal:
    - {ask: unit, unit: 27/25, expect: {hex: C06.02, mode: move}}
  solution: [{do: move-mode, units: [27/25]}, {do: move, units: [27/25], hexes: [C02.02, C03.02, C04.02, C05.02, C06.02]}]
  rules: [OCS 5.4, OCS 5.6, OCS 5.8]
  explain: Five hexes is too far for Combat Mode, and Strat Mode would have left it helpless.
  hints:
    - Yongsan is <from terrain=5> MP away. Change mode before you take a step.
    - Choose Move Mode, click the 27th and press the red button. Then go back to Move.
  wrong:
    - play: [{do: move, units: [27/25], hexes: [C02.02]}, {do: move-mode, units: [27/25]}]
      because: A unit changes mode only as it starts to move (OCS 5.4).
    - play: [{do: move, units: [27/25], hexes: [C02.02, C03.02, C04.02, C05.02, C06.02]}]
      because: The Combat side has only <from ma move-ma=3> MP. Turn it over first.
    - play: [{do: strat, units: [27/25]}, {do: move, units: [27/25], hexes: [C02.02, C03.02, C04.02, C05.02, C06.02]}]
      because: It is there, but in Strat Mode its strength is 0 (OCS 5.8).
