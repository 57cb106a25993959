format: 1
game: korea95
title: Count the shots
prompt: A/2 flies along row 03, from 0302 to 0307. How many rolls of air defense fire does it face?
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
  - {id: A/2, side: South, type: helicopter, size: brigade, hex: 0302, cf: 8, ma: 16, service: us-army, formation: 2, origin: stand-in}
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 0303, cf: 3, ma: 6, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0304, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0304, cf: 5, ma: 6}
  - {id: 6 Tk, side: North, type: armor, size: brigade, hex: 0306, cf: 2, ma: 16}
  - {id: 3 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
questions:
  - {ask: move, unit: A/2, path: [0303, 0304, 0305, 0306, 0307], expect: {legal: true}}
exercise:
  rules: [9.2]
  options:
    - text: One
      because: Every hex entered that holds a non-UW unit fires (9.2).
    - {text: Two, right: true}
    - text: Three
      because: Commandos do not fire, and two divisions in one hex fire once (9.2).
    - text: Four
      because: A hex fires once, and only if it is entered and holds more than UW units (9.2).
  hints:
    - Count hexes, not counters, and leave out the UW units.
