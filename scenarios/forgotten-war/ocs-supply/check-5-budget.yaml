format: 1
game: forgotten-war
title: Five tanks, one SP
prompt: There are just 4T. Move all five independent tank battalions into the village.
side: UN
phase: movement
phases: 1
map:
  corners: [C01.01, C06.04]
  terrain: {hills: [C01.04, C06.04, C05.04]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02]]}
  places: {village: [C05.02]}
units:
  - {id: Dump, side: UN, nation: us, hex: C01.02, type: supply, sp: 1}
  - {id: I Corps, side: UN, nation: us, hex: C01.03, type: hq, size: corps, throw: 8}
  - {id: 6Tk, side: UN, nation: us, hex: C02.02, type: tank, size: battalion, strength: 6, ar: 3, ma: 6}
  - {id: 70Tk, side: UN, nation: us, hex: C02.02, type: tank, size: battalion, strength: 6, ar: 3, ma: 6}
  - {id: 72Tk, side: UN, nation: us, hex: C03.02, type: tank, size: battalion, strength: 6, ar: 3, ma: 6}
  - {id: 73Tk, side: UN, nation: us, hex: C03.02, type: tank, size: battalion, strength: 6, ar: 3, ma: 6}
  - {id: 89Tk, side: UN, nation: us, hex: C04.02, type: tank, size: battalion, strength: 6, ar: 3, ma: 6}
exercise:
  goal:
    - {ask: stack, hex: C05.02, expect: {re: 5/2}}
  solution:
    - {do: fuel, units: [I Corps]}
    - {do: move, units: [6Tk, 70Tk], hexes: [C03.02, C04.02, C05.02]}
    - {do: move, units: [72Tk, 73Tk], hexes: [C04.02, C05.02]}
    - {do: move, units: [89Tk], hexes: [C05.02]}
  rules: [OCS 12.5]
  explain: One SP at the HQ did what would have cost 5T by the unit.
  hints:
    - At 1T each, the last battalion is stranded.
    - Before anything moves, choose Fuel, click the HQ and press the red button. Then go back to Move.
  wrong:
    - play: [{do: move, units: [89Tk], hexes: [C05.02]}]
      because: That cost 1T, and 3T will not move the other four. Go back and fuel the HQ.
