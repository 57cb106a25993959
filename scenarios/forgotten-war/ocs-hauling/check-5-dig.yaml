format: 1
game: forgotten-war
title: Dig in tonight
prompt: Give the 27th a hedgehog in this phase, where it stands. The dump is out of its reach.
date: 1950-09-15
side: UN
phase: movement
phases: 1
map:
  corners: [C01.01, C11.04]
  ground: hills
  terrain: {sea: [C01.01-C01.04], mountain: [C05.04, C06.04, C06.01, C07.01]}
  routes: {rail: [[C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02, C09.02]]}
  places: {port-4sp: [C02.02], village: [C09.02]}
units:
  - {id: Dump, side: UN, nation: us, hex: C02.02, type: supply, sp: 2}
  - {id: 27/25, side: UN, nation: us, hex: C11.02, strength: 6, ar: 4, ma: 3}
exercise:
  goal:
    - {ask: hex, hex: C11.02, expect: {hedgehog: 1}}
  solution:
    - {do: rail, units: [Dump], hexes: [C09.02]}
    - {do: dig, units: [27/25], hexes: [C11.02]}
  rules: [OCS 16.0, OCS 13.3]
  explain: That took the UN's whole Rail Cap for the turn.
  hints:
    - A hedgehog costs 2 SP, and your Rail Cap is 2.
    - Send the dump to the village by rail. Then press Hedgehog, and click the 27th and its hex.
  wrong:
    - play: [{do: dig, units: [27/25], hexes: [C11.02]}]
      because: The supply must come within the 27th's reach first.
