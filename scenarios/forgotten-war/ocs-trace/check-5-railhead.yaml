format: 1
game: forgotten-war
title: Make a railhead
prompt: The line has no village, and the 27th is too far from the port. Leave it there. Bring it into trace supply with the HQ, which must end in Combat Mode.
side: UN
phase: movement
opened: true
phases: 1
map:
  corners: [C01.01, C13.04]
  ground: rough
  terrain: {sea: [C01.01-C01.04]}
  routes: {rail: [[C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02, C09.02, C10.02, C11.02, C12.02, C13.02]]}
  places: {port-2sp: [C02.02]}
units:
  - {id: I Corps, side: UN, nation: us, hex: C10.02, type: hq, size: corps, throw: 8, mode: move, move-throw: 4}
  - {id: 27/25, side: UN, nation: us, hex: C13.02, strength: 6, ar: 4, ma: 3}
exercise:
  goal:
    - {ask: supply, unit: 27/25, expect: {supplied: true}}
    - {ask: unit, unit: I Corps, expect: {mode: combat}}
    - {ask: unit, unit: 27/25, expect: {hex: C13.02}}
  solution: [{do: combat-mode, units: [I Corps]}]
  rules: [OCS 13.3c, OCS 13.8]
  explain: An HQ in Combat Mode is an engineer, and makes its own rail hex detrainable.
  hints:
    - Villages are not the only detrainable hexes.
    - The HQ need not take a step.
  wrong:
    - play: [{do: move, units: [I Corps], hexes: [C11.02]}]
      because: In Move Mode it is no engineer, and once it has spent MP it cannot turn over.
