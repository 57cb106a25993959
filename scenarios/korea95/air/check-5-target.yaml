format: 1
game: korea95
title: Pick your target
prompt: You have three points, and the die will show a **3**. Eliminate a tank brigade.
turn: 3
side: South
phase: interdiction
phases: 1
air-points: 3
dice: [3]
map:
  corners: [0101, 0608]
  terrain: {broken: [0301, 0302, 0307, 0401, 0408, 0502, 0507], rugged: [0501, 0508]}
  hexsides:
    mdl: [0501/0401, 0501/0402, 0502/0402, 0502/0403, 0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405,
      0505/0406, 0506/0406, 0506/0407, 0507/0407, 0507/0408, 0508/0408]
  routes:
    road: [[0604, 0504, 0404, 0304, 0204, 0104], [0202, 0203, 0204, 0205, 0206, 0207], [0602, 0603, 0604, 0605, 0606, 0607]]
  places: {north-korea: [0501-0608], north-entry: [0602, 0604, 0607], south-urban: [0104, 0303], south-city: [0306]}
units:
  - {id: 6 Tk, side: North, type: armor, size: brigade, hex: 0303, cf: 2, ma: 16}
  - {id: 7 Tk, side: North, type: armor, size: brigade, hex: 0306, cf: 2, ma: 16}
  - {id: 8 Tk, side: North, type: armor, size: brigade, hex: 0504, cf: 2, ma: 16}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0204, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
exercise:
  goal:
    - {ask: unit, unit: 7 Tk, expect: {where: gone}}
  solution: [{do: interdict, units: [7 Tk], number: 3}, {roll: 3}]
  rules: [8.24]
  explain: A city is not an urban hex, and gives no cover from the air.
  hints:
    - Two of the three add 1 to the die.
    - Click a hex to learn whether it is a city or urban.
  wrong:
    - play: [{do: interdict, units: [6 Tk], number: 3}, {roll: 3}]
      because: In an urban hex, or north of the MDL, the 3 becomes a 4 (8.24).
