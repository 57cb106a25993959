format: 1
game: korea95
title: Placing a reserve
prompt: 31R ROK has code **B**. Click every hex where it may set up, counting the one that it is in.
turn: 1
side: South
phase: south-set-up
map:
  corners: [0101, 0608]
  terrain: {broken: [0301, 0302, 0307, 0401, 0408, 0502, 0507], rugged: [0501, 0508]}
  hexsides:
    mdl: [0501/0401, 0501/0402, 0502/0402, 0502/0403, 0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405,
      0505/0406, 0506/0406, 0506/0407, 0507/0407, 0507/0408, 0508/0408]
  routes:
    road: [[0604, 0504, 0404, 0304, 0204, 0104], [0202, 0203, 0204, 0205, 0206, 0207], [0602, 0603, 0604, 0605, 0606, 0607]]
  places: {north-korea: [0501-0608], north-entry: [0602, 0604, 0607], south-urban: [0104], south-city: [0202, 0404, 0306], north-city: [0604], air-base: [0207]}
units:
  - {id: 31R ROK, side: South, type: semi-motorized, hex: 0104, cf: 8, ma: 12, reserve: true, replacement-cf: 4, origin: front-printed, set-up: b}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0404, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed, set-up: a}
  - {id: 3/2, side: South, type: mechanized, size: brigade, hex: 0306, cf: 7, ma: 16, service: us-army, formation: 2, origin: stand-in}
questions:
  - {ask: where, do: place, unit: 31R ROK, expect: {hexes: [0104, 0202, 0306]}}
exercise:
  key: hexes
  rules: [17.11]
  hints:
    - It needs a South Korean town that holds no other division.
  wrong:
    - answer: [0104, 0202, 0306, 0404]
      because: 1 ROK is a division, and is in 0404 already (17.11).
    - answer: [0104, 0202]
      because: 3/2 is only a brigade, so 0306 is open (17.11).
