format: 1
game: korea95
title: A division in the capital
prompt: 1 ROK holds an urban hex, in supply. What is the total defence?
side: North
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
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0304, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
  - {id: 1 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
  - {id: 3 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
questions:
  - {ask: attack, attackers: [1 Inf, 2 Inf, 3 Inf], targets: [0304], expect: {defence: 13}}
exercise:
  key: defence
  rules: [13, 13.2]
  hints:
    - An urban hex has more militia than a city.
  wrong:
    - answer: 11
      because: The militia adds to any units in its hex (13.2).
    - answer: 12
      because: A city's militia is 1, but an urban hex's is 2 (§13).
