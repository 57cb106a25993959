format: 1
game: korea95
title: Over the enemy's heads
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
  places: {north-korea: [0501-0608], north-entry: [0602, 0604, 0607], south-urban: [0104], north-city: [0606]}
units:
  - {id: A/2, side: South, type: helicopter, size: brigade, hex: 0203, cf: 8, ma: 16, service: us-army, formation: 2, origin: stand-in}
  - {id: 1 MAW, side: South, type: helicopter, size: brigade, hex: 0205, cf: 7, ma: 16, service: us-marines, origin: stand-in}
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 0303, cf: 3, ma: 6, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
  - {id: 6 Tk, side: North, type: armor, size: brigade, hex: 0505, cf: 2, ma: 16}
script:
  - say: A helicopter may fly through the enemy, but may not **stop** on a unit or on militia (9.2).
    play: [{do: move, units: [A/2], hexes: [0303]}]
    refused: true
  - say: >-
      Commandos and other unconventional warfare (UW) units do not fire at it, and nor does militia. A/2 passes with no
      roll.
    play: [{do: move, units: [A/2], hexes: [0303, 0403]}]
  - predict: 1 MAW flies over two divisions in 0405, and a tank brigade in 0505. How many times does the North roll?
    options:
      - text: Once
        because: Each defended hex fires.
      - {text: Twice, right: true}
      - text: Three times
        because: The number of units in a hex makes no difference.
    say: >-
      **Air defense fire** is one roll of two dice for each such hex. Only a **2** hits, one time in 36. The first roll
      is a 7.
    play: [{do: move, units: [1 MAW], hexes: [0305, 0405, 0505, 0605]}, {roll: 7}]
  - say: The second is a 2. The helicopter is destroyed, and a passenger would have gone with it.
    play: [{roll: 2}]
