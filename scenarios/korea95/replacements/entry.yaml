format: 1
game: korea95
title: Coming back
turn: 6
side: South
phase: movement
phases: 1
map:
  corners: [0101, 0708]
  terrain: {sea: [0101-0701, 0102-0302, 0502-0702], shallow-sea: [0402], broken: [0307, 0406, 0506, 0507, 0607, 0208], rugged: [0508, 0608, 0708]}
  hexsides:
    mdl: [0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405, 0505/0406, 0506/0406, 0506/0407, 0507/0407,
      0507/0408, 0508/0408]
  routes:
    road: [[0703, 0704, 0705, 0605, 0505, 0405, 0305, 0205, 0105, 0104, 0103], [0405, 0406, 0407]]
  places: {north-korea: [0503-0708], north-entry: [0705], north-city: [0703], south-city: [0103], port: [0103, 0303, 0703], landing-area: [0603], south-urban: [0205, 0407]}
units:
  - {id: 1 Inf, side: North, type: infantry, hex: 0305, cf: 5, ma: 6}
  - {id: 2 ROK, side: South, type: semi-motorized, hex: 0205, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
waiting:
  - {by: replacement, turn: 6, unit: {id: 1 ROK, side: South, type: semi-motorized, hex: 0205, cf: 6, ma: 12, replacement: true, origin: stand-in}}
script:
  - predict: 1 ROK is due, and needs a South Korean urban hex. No enemy is in 0407. May it enter there?
    options:
      - text: "Yes"
        because: The hex also needs a supply line to a port, and 1 Inf is on the road.
      - {text: "No", right: true}
    hexes: [0407]
    say: The urban hex must be free of the enemy, and have a **supply line to a South Korean port** (15.3).
    play: [{do: enter, hexes: [0407]}]
    refused: true
  - say: It may wait only if there is no such hex. Here there is one, so it must come.
    play: [done]
    refused: true
  - say: It enters at any time in the Movement Phase, and may overstack until the phase ends.
    play: [{do: enter, hexes: [0205]}]
  - say: It may move and attack at once. Its <from replacement-cf=6> is our stand-in for the counter's back.
    play: [{do: move, units: [1 ROK], hexes: [0206, 0306]}]
