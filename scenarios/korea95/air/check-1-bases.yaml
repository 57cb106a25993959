format: 1
game: korea95
title: Five bases left
prompt: >-
  Scenario 5, turn 4. The table gives **<from air-points=12>** points, and the South holds the five air bases shown. How many points fly?
scenario: 5
turn: 4
map:
  corners: [0101, 0608]
  terrain: {broken: [0301, 0302, 0307, 0401, 0408, 0502, 0507], rugged: [0501, 0508]}
  hexsides:
    mdl: [0501/0401, 0501/0402, 0502/0402, 0502/0403, 0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405,
      0505/0406, 0506/0406, 0506/0407, 0507/0407, 0507/0408, 0508/0408]
  routes:
    road: [[0604, 0504, 0404, 0304, 0204, 0104], [0202, 0203, 0204, 0205, 0206, 0207], [0602, 0603, 0604, 0605, 0606, 0607]]
  places: {north-korea: [0501-0608], north-entry: [0602, 0604, 0607], south-urban: [0104], air-base: [0102, 0107, 0203, 0206, 0305]}
units:
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0304, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
  - {id: 1 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
questions:
  - {ask: air-points, roll: 4, expect: {points: 8}}
exercise:
  key: points
  rules: [8.13]
  hints:
    - Scenario 5 wants ten bases.
    - It also has a floor of 8.
  wrong:
    - answer: 7
      because: Five bases short would leave <from air-points=7>, but losses stop at 8 in scenario 5 (8.13).
    - answer: 10
      because: Scenario 5 wants ten bases, not seven (8.13).
    - answer: 12
      because: Each base short of ten costs a point (8.13).
