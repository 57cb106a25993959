format: 1
game: korea95
title: Fly, then march
prompt: Get **1/101** into the city at **0407** in this phase.
turn: 6
side: South
phase: movement
phases: 1
map:
  corners: [0101, 0608]
  terrain: {broken: [0301, 0302, 0305, 0306, 0401, 0405, 0406, 0408, 0502, 0507], rugged: [0501, 0508]}
  hexsides:
    mdl: [0501/0401, 0501/0402, 0502/0402, 0502/0403, 0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405,
      0505/0406, 0506/0406, 0506/0407, 0507/0407, 0507/0408, 0508/0408]
  routes:
    road: [[0604, 0504, 0404, 0304, 0204, 0104], [0202, 0203, 0204, 0205, 0206, 0207], [0602, 0603, 0604, 0605, 0606, 0607]]
  places: {north-korea: [0501-0608], north-entry: [0602, 0604, 0607], south-urban: [0104], air-base: [0101, 0107, 0303], south-city: [0407]}
units:
  - {id: 1/101, side: South, type: airmobile-infantry, size: brigade, hex: 0101, cf: 5, ma: 6, service: us-army, formation: 101}
  - {id: 1 Inf, side: North, type: infantry, hex: 0506, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0504, cf: 5, ma: 6}
exercise:
  goal:
    - {ask: unit, unit: 1/101, expect: {hex: 0407}}
  solution: [{do: air-transport, units: [1/101], hexes: [0107]}, {do: move, units: [1/101], hexes: [0207, 0307, 0407]}]
  rules: [10.1]
  explain: From 0107, three open hexes use exactly half its allowance.
  hints:
    - It is airmobile, but has no parachutes.
    - After the flight it has <from ma=3> MP. Which base is that close?
  wrong:
    - play: [{do: air-transport, units: [1/101], hexes: [0303]}]
      because: From 0303 the city is more than <from ma=3> MP away, and only half the allowance is left (10.1).
