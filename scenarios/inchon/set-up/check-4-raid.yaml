format: 1
game: inchon
title: Behind their backs
prompt: Now you are red. The Marines took the airfield and moved on. **Take it back** in this move.
side: NKPA
phase: movement
phases: 1
map:
  corners: [0101, 0806]
  terrain: {urban: [0103], hill: [0601, 0701, 0206]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
  places: {airfield: [0303]}
control: {UN: [0103, 0203, 0303, 0403]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0503, cf: 7, pr: 5, ma: 10}
  - {id: 1/107S, side: NKPA, type: security, hex: 0704, cf: 3, pr: 2, ma: 8}
exercise:
  goal:
    - {ask: hex, hex: 0303, expect: {control: NKPA}}
  rules: [3.4]
  solution: [{do: move, units: [1/107S], hexes: [0605, 0505, 0405, 0304, 0303]}]
  explain: A hex that the enemy merely controls is no obstacle. Guard the ones that matter.
  hints: [Control does not block movement. Only units and their zones do., Keep out of the six hexes around 1/5.]
  wrong:
    - play: [{do: move, units: [1/107S], hexes: [0605, 0505, 0405, 0304]}]
      because: Your zone covers the airfield, but a zone never takes a hex (5.8).
