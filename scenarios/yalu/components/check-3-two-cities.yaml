format: 1
game: yalu
title: Two cities, one division
prompt: Take **both** cities with the 112th in one move. Every clear hex costs <chart terrain clear communist=1> MP. Click hexes along the way to steer.
side: Communist
phase: movement
phases: 1
control: {UN: [0304, 0602]}
map:
  corners: [0101, 0705]
  terrain: {rough: [0105, 0205, 0701, 0705]}
  places: {city: [0304, 0602]}
  labels: {0304: Singye, 0602: Kumhwa}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0102, cf: 5, army: 38}
exercise:
  goal:
    - {ask: hex, hex: 0304, expect: {control: Communist}}
    - {ask: hex, hex: 0602, expect: {control: Communist}}
  solution: [{do: move, units: [112], hexes: [0202, 0203, 0304, 0403, 0503, 0602]}]
  rules: [2.6]
  explain: Singye stays Communist after the division has left it.
  hints:
    - You do not have to stop in a city to take it.
    - Go to Singye first, and then on to Kumhwa.
  wrong:
    - play: [{do: move, units: [112], hexes: [0202, 0302, 0402, 0502, 0602]}]
      because: That took Kumhwa alone. The path must run through Singye too.
