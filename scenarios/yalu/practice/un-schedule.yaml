format: 1
game: yalu
title: Where the Turks land
prompt: The order of battle brings the Turkish Brigade this turn. Bring it onto the map **now**, by clicking its arrival hex.
side: UN
phase: reinforcement
phases: 1
turn: 2
control: {UN: [0203, 0402]}
map:
  corners: [0101, 0705]
  terrain: {sea: [0101-0105, 0204, 0205], rough: [0601, 0701, 0702]}
  routes: {road: [[0203, 0303, 0402, 0503, 0603, 0704, 0705]]}
  places: {seoul: [0402], inchon: [0203], port: [0203], to-pusan: [0705]}
  labels: {0402: Seoul, 0203: Inchon, 0705: To Pusan}
units:
  - {id: 29Br, side: UN, nation: UK, size: brigade, hex: 0502, cf: 4}
schedule:
  - turn: 2
    units:
      - {id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0203, cf: 3}
exercise:
  goal:
    - {ask: hex, hex: 0203, expect: {units: 1}}
  solution: [{do: place, hexes: [0203]}]
  rules: [6.1.2.1, 6.1.2.2, 6.1.2]
  hints:
    - Its nation decides the city.
  wrong:
    - play: [{do: place, hexes: [0402]}]
      because: Seoul is for ROK reinforcements (6.1.2.2).
