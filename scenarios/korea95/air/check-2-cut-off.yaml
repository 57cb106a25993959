format: 1
game: korea95
title: Help for the cut-off
prompt: 1 ROK is out of supply, and is given three air points. What is the total defence?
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
  places: {north-korea: [0501-0608], north-entry: [0602, 0604, 0607], south-urban: [0104]}
units:
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0506, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
  - {id: 1 Inf, side: North, type: infantry, hex: 0505, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0606, cf: 5, ma: 6}
  - {id: 3 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
questions:
  - {ask: attack, attackers: [1 Inf, 2 Inf], targets: [0506], defence-air: 3, expect: {defence: 17/2}}
exercise:
  key: defence
  rules: [8.22]
  hints:
    - Halve the division, keep the fraction, and then add the air.
  wrong:
    - answer: 7
      because: The air points are not halved with the division (8.22).
    - answer: 14
      because: Close support does not supply the division, which is still halved (6.3).
    - answer: 8
      because: Keep the fraction. Half of <from cf=11> is <from cf=5½> (7.31).
