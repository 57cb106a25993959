format: 1
game: yalu-classic
title: Open a corridor
prompt: The US 3rd is cut off in Hungnam. Move the battalion so that the division can trace supply.
like: yalu-classic/zones/port
phase: movement
phases: 1
show: [communist-zones]
units:
  - {id: US3, side: UN, nation: US, hex: 0603, cf: 10}
  - {id: 1/9/2, side: UN, nation: US, size: battalion, hex: 0506, cf: 1}
  - {id: 112, side: Communist, nation: PVA, hex: 0502, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0504, cf: 5, army: 38}
exercise:
  goal:
    - {ask: supply, unit: US3, expect: {supplied: true}}
  solution: [{do: move, units: [1/9/2], hexes: [0605, 0604]}]
  rules: [14, 8]
  explain: Any friendly unit opens the zone hex that it stands in, for supply.
  hints:
    - Only one zone hex lies between the port and open ground to the south.
  wrong:
    - play: [{do: move, units: [1/9/2], hexes: [0605]}]
      because: The line must still pass through 0604, which is in a zone and empty.
