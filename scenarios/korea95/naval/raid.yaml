format: 1
game: korea95
title: A raid on the coast road
turn: 3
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
    road: [[0703, 0704, 0705, 0605, 0505, 0405, 0305, 0205, 0105, 0104, 0103]]
  places: {north-korea: [0503-0708], north-entry: [0705], north-city: [0703], south-city: [0103], port: [0103, 0303, 0703], landing-area: [0603]}
units:
  - {id: 5 SF, side: South, type: airborne-commando, size: brigade, hex: 0103, cf: 2, ma: 6, origin: stand-in}
  - {id: 7 SF, side: South, type: airborne-commando, size: brigade, hex: 0303, cf: 2, ma: 6, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0305, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
script:
  - say: >-
      From turn 2, one South unconventional warfare (UW) unit a turn may **raid** (11.2). It begins in a port, and goes
      to any coastal hex free of the enemy. One sea hexside is enough to make a hex coastal.
    question: {ask: where, do: raid, unit: 5 SF}
  - say: It needs no shipping and no landing area, and is there at once.
    play: [{do: raid, units: [5 SF], hexes: [0603]}]
  - predict: The road that feeds 1 Inf is two open hexes inland. Can the raiders reach it in this turn?
    options:
      - {text: "Yes", right: true}
      - text: "No"
        because: A raider has 2 MP once it is ashore.
    say: It may spend **2 MP**, and attack at full strength. 1 Inf is cut off.
    play: [{do: move, units: [5 SF], hexes: [0604, 0605]}]
    question: {ask: supply, unit: 1 Inf, expect: {supplied: false}}
  - say: One raid is all that a turn allows.
    play: [{do: raid, units: [7 SF], hexes: [0503]}]
    refused: true
