format: 1
game: korea95
title: From base to base
side: South
phase: movement
phases: 1
map:
  corners: [0101, 0608]
  terrain: {broken: [0301, 0302, 0307, 0401, 0502, 0507], rugged: [0501, 0508]}
  hexsides:
    mdl: [0501/0401, 0501/0402, 0502/0402, 0502/0403, 0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405,
      0505/0406, 0506/0406, 0506/0407, 0507/0407, 0507/0408, 0508/0408]
  routes:
    road: [[0604, 0504, 0404, 0304, 0204, 0104], [0202, 0203, 0204, 0205, 0206, 0207], [0602, 0603, 0604, 0605, 0606, 0607]]
  places: {north-korea: [0501-0608], north-entry: [0602, 0604, 0607], south-urban: [0104], air-base: [0102, 0306, 0408, 0606]}
control: {North: [0306]}
units:
  - {id: 1/82, side: South, type: airborne-infantry, size: brigade, hex: 0102, cf: 6, ma: 6, service: us-army, formation: 82}
  - {id: 1 SF, side: South, type: airborne-commando, size: brigade, hex: 0102, cf: 2, ma: 6, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0305, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0204, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
script:
  - say: >-
      From turn 2, one airmobile unit a turn may fly between friendly air bases: **air transport** (10.1). It must begin
      the phase at one, and needs no helicopter.
    units: [1/82]
  - predict: The base in 0306 is in South Korea and empty, but 1 Inf was the last unit there. Can 1/82 fly to it?
    options:
      - text: "Yes"
        because: Outside a town, a base stays with whoever was there last.
      - {text: "No", right: true}
    say: >-
      A base in the countryside belongs to its **last occupant**. One in a city or urban hex goes back to its owner when
      the enemy leaves (§10).
    play: [{do: air-transport, units: [1/82], hexes: [0306]}]
    refused: true
  - say: 0408 is still friendly. Distance, terrain and enemies on the way count for nothing.
    play: [{do: air-transport, units: [1/82], hexes: [0408]}]
  - say: It may still spend **half** its allowance, and may attack. It counts as supplied for this player turn.
    question: {ask: reach, unit: 1/82}
  - say: That was the turn's one flight. 1 SF can neither follow it nor jump.
    play: [{do: assault, units: [1 SF], hexes: [0303]}]
    refused: true
