format: 1
game: korea95
title: Two brigades and a city
prompt: >-
  Both stacks attack the city. Each has a division on top and a combined arms brigade beneath. On our chart, infantry
  against infantry is <from unit-types=0>. What is the total die modifier?
side: North
map:
  corners: [0101, 0608]
  terrain: {broken: [0301, 0302, 0307, 0401, 0408, 0502, 0507], rugged: [0501, 0508]}
  hexsides:
    mdl: [0501/0401, 0501/0402, 0502/0402, 0502/0403, 0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405,
      0505/0406, 0506/0406, 0506/0407, 0507/0407, 0507/0408, 0508/0408]
  routes:
    road: [[0604, 0504, 0404, 0304, 0204, 0104], [0202, 0203, 0204, 0205, 0206, 0207], [0602, 0603, 0604, 0605, 0606, 0607]]
  places: {north-korea: [0501-0608], north-entry: [0602, 0604, 0607], south-urban: [0104], south-city: [0304]}
units:
  - {id: 1 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
  - {id: 1 CA, side: North, type: combined-arms, size: brigade, hex: 0404, cf: 4, ma: 16, origin: stand-in}
  - {id: 2 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
  - {id: 2 CA, side: North, type: combined-arms, size: brigade, hex: 0405, cf: 4, ma: 16, origin: stand-in}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0304, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
questions:
  - {ask: attack, attackers: [1 Inf, 1 CA, 2 Inf, 2 CA], targets: [0304], expect: {drm: 0}}
exercise:
  key: drm
  rules: [14.3, 7.32]
  hints:
    - One modifier comes from the brigades, and one from the hex.
  wrong:
    - answer: 1
      because: The brigades give +1 between them (14.3), and the city takes 1 off (7.32).
    - answer: 2
      because: The bonus is not cumulative (14.3), and the city takes 1 off (7.32).
    - answer: -1
      because: A combined arms brigade gives its +1 from anywhere in the stack (14.3).
