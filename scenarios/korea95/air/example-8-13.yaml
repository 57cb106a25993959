format: 1
game: korea95
title: "The rulebook's example: four bases left"
prompt: >-
  Scenario 2, turn 10, and the South holds four air bases. Choose a die, then go back and try another. Which rolls lose
  all three points, and which lose none?
scenario: 2
turn: 10
side: North
phase: air-points
phases: 1
map:
  corners: [0101, 0608]
  terrain: {broken: [0301, 0302, 0307, 0401, 0408, 0502, 0507], rugged: [0501, 0508]}
  hexsides:
    mdl: [0501/0401, 0501/0402, 0502/0402, 0502/0403, 0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405,
      0505/0406, 0506/0406, 0506/0407, 0507/0407, 0507/0408, 0508/0408]
  routes:
    road: [[0604, 0504, 0404, 0304, 0204, 0104], [0202, 0203, 0204, 0205, 0206, 0207], [0602, 0603, 0604, 0605, 0606, 0607]]
  places: {north-korea: [0501-0608], north-entry: [0602, 0604, 0607], south-urban: [0104], air-base: [0102, 0107, 0203, 0206, 0303, 0405, 0407]}
units:
  - {id: 1 Inf, side: North, type: infantry, hex: 0303, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
  - {id: 6 Tk, side: North, type: armor, size: brigade, hex: 0407, cf: 2, ma: 16}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0204, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
  - {id: 2 ROK, side: South, type: semi-motorized, hex: 0306, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
script:
  - say: >-
      The South's air force is a number of **air points**, and the North has none. The number is rolled afresh as each
      turn begins (8.12). This is the rulebook's example, turn 10 of scenario 2.
  - say: >-
      The South has lost three air bases and holds these **four**. Scenario 2 wants seven, and each one short costs a
      point (8.13).
    hexes: [0102, 0107, 0203, 0206]
  - predict: The die shows 3, for which the table gives <from air-points=12> points. How many fly?
    options:
      - text: <from air-points=12>
        because: Lost bases come off the table's figure.
      - {text: <from air-points=9>, right: true}
      - text: <from air-points=4>
        because: A base is not a point. Count how many the South is short of seven.
    say: "Three bases short of seven: <from air-points=12> − <from air-points=3> = **<from air-points=9>**."
    question: {ask: air-points, roll: 3, expect: {points: 9}}
  - say: >-
      Some aircraft fly from beyond the map, so in this scenario lost bases never take the total under **8**. A roll of
      4 gives <from air-points=9> on our table, and only one point is lost.
    question: {ask: air-points, roll: 4, expect: {points: 8}}
  - predict: A roll of 5 gives only <from air-points=6> points on the table. How many fly?
    options:
      - text: <from air-points=3>
        because: The total is already under 8, so lost bases take nothing.
      - {text: <from air-points=6>, right: true}
      - text: 8
        because: The floor stops losses. It never adds points.
    say: "**<from air-points=6>.** The floor protects points, but does not create them."
    question: {ask: air-points, roll: 5, expect: {points: 6}}
