format: 1
game: korea95
title: Which hexes are left?
prompt: A tunnel into **0404** failed last turn. 1 Cdo stands on the MDL. Click every hex that it may tunnel into now.
turn: 2
side: North
phase: unconventional-warfare
map:
  corners: [0101, 0608]
  terrain: {broken: [0301, 0302, 0307, 0401, 0408, 0502, 0507], rugged: [0501, 0508]}
  hexsides:
    mdl: [0501/0401, 0501/0402, 0502/0402, 0502/0403, 0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405,
      0505/0406, 0506/0406, 0506/0407, 0507/0407, 0507/0408, 0508/0408]
  routes:
    road: [[0604, 0504, 0404, 0304, 0204, 0104], [0202, 0203, 0204, 0205, 0206, 0207], [0602, 0603, 0604, 0605, 0606, 0607]]
  places: {north-korea: [0501-0608], north-entry: [0602, 0604, 0607], south-urban: [0104]}
markers: {tunnel: [0404]}
units:
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 0504, cf: 3, ma: 6, origin: stand-in}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0404, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
  - {id: 2 ROK, side: South, type: semi-motorized, hex: 0405, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
  - {id: 3 ROK, side: South, type: semi-motorized, hex: 0406, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
  - {id: 1 Arm, side: South, type: armor, size: brigade, hex: 0505, cf: 4, ma: 16, origin: stand-in}
questions:
  - {ask: where, do: tunnel, unit: 1 Cdo, expect: {hexes: [0405]}}
exercise:
  key: hexes
  rules: [12.12, 12.14]
  hints:
    - The hex must be next to it, with the MDL between.
  wrong:
    - answer: [0404, 0405]
      because: Each hex has one attempt in the whole game, even if it fails (12.14).
    - answer: [0405, 0505]
      because: No MDL hexside lies between 1 Cdo and 0505 (12.12).
