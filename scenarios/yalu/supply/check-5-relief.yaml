format: 1
game: yalu
title: Open the pocket
prompt: Leave the 9th where it is, and move the 38th so that the 9th can trace supply again.
side: UN
phase: movement
phases: 1
map:
  corners: [0101, 0906]
  terrain: {sea: [0106-0906, 0105], mountain: [0301, 0401, 0501, 0502], rough: [0402, 0503, 0601]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0203, cf: 3}
  - {id: 38/2, side: UN, nation: US, size: regiment, hex: 0804, cf: 3}
  - {id: 112, side: Communist, nation: PVA, hex: 0502, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0505, cf: 5, army: 38}
exercise:
  goal:
    - {ask: supply, unit: 9/2, expect: {supplied: true}}
    - {ask: unit, unit: 9/2, expect: {hex: 0203}}
  solution: [{do: move, units: [38/2], hexes: [0704, 0603, 0504]}]
  rules: [5.1.2, 8.2.3]
  explain: One unit in the wall opens a door in it.
  hints:
    - Find where the wall of zones is only one hex thick.
    - Stand in that hex, between the two divisions.
  wrong:
    - play: [{do: move, units: [38/2], hexes: [0704, 0603]}]
      because: Next to the wall is not enough. A friend must stand in the zone hex itself.
