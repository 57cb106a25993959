format: 1
game: korea95
title: Where may it enter?
prompt: 1 ROK is due back. Click every hex where it may enter.
turn: 8
side: South
phase: movement
map:
  corners: [0101, 0708]
  terrain: {sea: [0101-0701, 0102-0302, 0502-0702], shallow-sea: [0402], broken: [0307, 0406, 0506, 0507, 0607, 0208], rugged: [0508, 0608, 0708]}
  hexsides:
    mdl: [0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405, 0505/0406, 0506/0406, 0506/0407, 0507/0407,
      0507/0408, 0508/0408]
  routes:
    road: [[0703, 0704, 0705, 0605, 0505, 0405, 0305, 0205, 0105, 0104, 0103], [0105, 0106, 0107, 0108], [0405, 0406, 0407, 0408]]
  places: {north-korea: [0503-0708], north-entry: [0705], north-city: [0703], south-city: [0103], port: [0103, 0303, 0703], landing-area: [0603], south-urban: [0205, 0108, 0408, 0305]}
units:
  - {id: 1 Inf, side: North, type: infantry, hex: 0305, cf: 5, ma: 6}
  - {id: 2 ROK, side: South, type: semi-motorized, hex: 0205, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
  - {id: 1 Arm, side: South, type: armor, size: brigade, hex: 0205, cf: 4, ma: 16, origin: stand-in}
waiting:
  - {by: replacement, turn: 8, unit: {id: 1 ROK, side: South, type: semi-motorized, hex: 0205, cf: 6, ma: 12, replacement: true, origin: stand-in}}
questions:
  - {ask: entry, unit: 1 ROK, expect: {hexes: [0108, 0205]}}
exercise:
  key: hexes
  rules: [15.3]
  hints:
    - Take the four urban hexes in turn. Is it free, and can it reach a port?
  wrong:
    - answer: [0108]
      because: A full hex will do, if the stack is put right by the end of the phase (15.3).
    - answer: [0108, 0205, 0408]
      because: The road from 0408 to the ports is cut at 0305 (15.3).
    - answer: [0103, 0108, 0205]
      because: 0103 is a city, and replacements need an urban hex (15.3).
