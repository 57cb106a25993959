format: 1
game: korea95
title: Thirteen, but not thirteen hexes
free: true
map:
  corners: [0101, 1009]
  terrain: {sea: [0101-1002], mountain: [0506, 0507, 0606, 0607, 0706, 0707], rugged: [0406, 0407, 0508, 0608, 0708, 0806, 0807], broken: [0306, 0307, 0405, 0505, 0605, 0906]}
  hexsides:
    mdl: [0303/0403, 0303/0404, 0304/0404, 0304/0405, 0305/0405, 0305/0406, 0306/0406, 0306/0407, 0307/0407,
      0307/0408, 0308/0408, 0308/0409, 0309/0409]
  places: {north-korea: [0403-1009], south-urban: [0106]}
units:
  - {id: 1 Avn, side: South, type: helicopter, size: brigade, hex: 0206, cf: 6, ma: 13, origin: stand-in}
script:
  - say: >-
      The number in brackets is a helicopter's **radius**, here <from ma=13>. It pays 1 MP a hex in South Korea or over the sea,
      and **2 in North Korea** (9.1). Terrain costs nothing.
    question: {ask: reach, unit: 1 Avn}
  - say: "Due north over the mountains: one hex of the South and six of the North use all <from ma=13>."
    question: {ask: move, unit: 1 Avn, path: [0306, 0406, 0506, 0606, 0706, 0806, 0906], expect: {legal: true, cost: 13}}
  - predict: 1003, at the top of the coast, is further still. Can 1 Avn get there?
    options:
      - text: "No"
        because: Not overland. But the sea costs only 1 a hex.
      - {text: "Yes", right: true}
    say: >-
      Ten hexes over the South and the sea, and 2 MP for the last: **12**. The way into the North is along the coast.
    question: {ask: move, unit: 1 Avn, path: [0205, 0204, 0203, 0302, 0402, 0502, 0602, 0702, 0802, 0902, 1003], expect: {legal: true, cost: 12}}
