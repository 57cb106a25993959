format: 1
game: korea95
title: A commando on the road
prompt: Commandos have tunnelled into **0404**, on the only road. Click each South unit's hex that is **out** of supply.
turn: 3
side: North
phase: combat
map:
  corners: [0201, 0707]
  terrain: {broken: [0301, 0302, 0306, 0502, 0606, 0607]}
  hexsides:
    mdl: [0501/0401, 0501/0402, 0502/0402, 0502/0403, 0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405,
      0505/0406, 0506/0406, 0506/0407, 0507/0407]
  routes: {road: [[0704, 0604, 0504, 0404, 0304, 0204]]}
  places: {north-korea: [0501-0707], south-urban: [0204]}
units:
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 0404, cf: 3, ma: 6, origin: stand-in, infiltrating: tunnel}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0404, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
  - {id: 2 ROK, side: South, type: semi-motorized, hex: 0604, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
  - {id: 3 ROK, side: South, type: semi-motorized, hex: 0505, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
questions:
  - {ask: cut-off, side: South, expect: {hexes: [0604]}}
exercise:
  key: hexes
  rules: [12.133]
  hints:
    - A line may start in an infiltrated hex, but not pass through one.
    - Each unit has two hexes in which to reach the road south of 0404.
  wrong:
    - answer: [0404, 0604]
      because: 1 ROK may trace out of its own hex (12.133).
    - answer: [0505, 0604]
      because: 3 ROK goes round by 0405, and reaches the road at 0304 in two hexes (6.1).
