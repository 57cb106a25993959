format: 1
game: korea95
title: A target in the streets
prompt: Three points strike 1 Inf in the urban hex. What is the chance of eliminating it? Type a fraction.
turn: 3
air-points: 6
map:
  corners: [0101, 0608]
  terrain: {broken: [0301, 0302, 0307, 0401, 0408, 0502, 0507], rugged: [0501, 0508]}
  hexsides:
    mdl: [0501/0401, 0501/0402, 0502/0402, 0502/0403, 0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405,
      0505/0406, 0506/0406, 0506/0407, 0507/0407, 0507/0408, 0508/0408]
  routes:
    road: [[0604, 0504, 0404, 0304, 0204, 0104], [0202, 0203, 0204, 0205, 0206, 0207], [0602, 0603, 0604, 0605, 0606, 0607]]
  places: {north-korea: [0501-0608], north-entry: [0602, 0604, 0607], south-urban: [0104, 0304]}
units:
  - {id: 1 Inf, side: North, type: infantry, hex: 0304, cf: 5, ma: 6}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0104, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
questions:
  - {ask: interdict, unit: 1 Inf, air: 3, expect: {chance: 1/3}}
exercise:
  key: chance
  rules: [8.24]
  hints:
    - The die, with its modifier, must come to 3 or less.
  wrong:
    - answer: 1/2
      because: An urban hex adds 1 to the die, so a 3 misses (8.24).
    - answer: 2/3
      because: The 1 is added to the die, not to the points. It protects the target (8.24).
    - answer: 1/6
      because: A total equal to the points is a hit, so both 1 and 2 succeed (8.24).
