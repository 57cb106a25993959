format: 1
game: forgotten-war
title: Special delivery
prompt: Get 1 SP into the 27th's hex.
side: UN
phase: movement
phases: 1
map:
  corners: [C01.01, C09.04]
  ground: hills
  terrain: {open: [C01.02, C02.02, C01.01, C02.01, C03.02], mountain: [C05.04, C06.04, C06.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02, C09.02]]}
  places: {un-source: [C01.01]}
units:
  - {id: Dump, side: UN, nation: us, hex: C01.02, type: supply, sp: 2}
  - {id: Trucks, side: UN, nation: us, hex: C03.02, type: truck}
  - {id: 27/25, side: UN, nation: us, hex: C09.02, strength: 6, ar: 4, ma: 3}
exercise:
  goal:
    - {ask: hex, hex: C09.02, expect: {tokens: 4}}
  solution:
    - {do: move, units: [Trucks], hexes: [C02.02, C01.02]}
    - {do: load, units: [Trucks]}
    - {do: move, units: [Trucks], hexes: [C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02, C09.02]}
  rules: [OCS 13.2]
  explain: Loaded or not, supply in a hex is a dump.
  hints:
    - The truck is empty. Drive it to the dump's own hex, and load it there. Then go back to Move.
  wrong:
    - play: [{do: move, units: [Trucks], hexes: [C04.02, C05.02, C06.02, C07.02, C08.02, C09.02]}]
      because: The truck has arrived empty. It has MP enough to go back.
