format: 1
game: korea95
title: What turn 1 forbids
turn: 1
side: South
phase: movement
phases: 1
map:
  corners: [0101, 0608]
  terrain: {broken: [0301, 0302, 0307, 0401, 0408, 0502, 0507], rugged: [0501, 0508]}
  hexsides:
    mdl: [0501/0401, 0501/0402, 0502/0402, 0502/0403, 0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405,
      0505/0406, 0506/0406, 0506/0407, 0507/0407, 0507/0408, 0508/0408]
  routes:
    road: [[0604, 0504, 0404, 0304, 0204, 0104], [0202, 0203, 0204, 0205, 0206, 0207], [0602, 0603, 0604, 0605, 0606, 0607]]
  places: {north-korea: [0501-0608], north-entry: [0602, 0604, 0607], south-urban: [0104], air-base: [0102, 0306], south-city: [0206]}
units:
  - {id: 31R ROK, side: South, type: semi-motorized, hex: 0206, cf: 8, ma: 12, reserve: true, replacement-cf: 4, origin: front-printed}
  - {id: 1 SF, side: South, type: airborne-commando, size: brigade, hex: 0102, cf: 2, ma: 6, origin: stand-in}
  - {id: 1 Avn, side: South, type: helicopter, size: brigade, hex: 0102, cf: 6, ma: 13, origin: stand-in}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0404, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
  - {id: 1 Inf, side: North, type: infantry, hex: 0504, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0406, cf: 5, ma: 6}
script:
  - say: The war opens with a surprise (17.2). Reserve divisions neither move nor attack on turn 1 (17.21).
    play: [{do: move, units: [31R ROK], hexes: [0306]}]
    refused: true
  - say: The South makes no air transport, airborne assault, raid or landing (17.22). Air supply also waits for turn 2 (6.41).
    play: [{do: air-transport, units: [1 SF], hexes: [0306]}]
    refused: true
  - predict: Can the helicopter carry 1 SF there instead?
    options:
      - {text: "Yes", right: true}
      - text: "No"
        because: Helicopters lose only their reaction on turn 1.
    say: >-
      Helicopters fly as usual in the South's own phase, but turn 1 has **no Reaction Phase** (17.23). The South also
      rolls now for the US Marines (17.24).
    play: [{do: lift, units: [1 SF], hexes: [0203, 0204, 0205, 0305, 0306]}]
