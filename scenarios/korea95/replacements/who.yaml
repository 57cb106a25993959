format: 1
game: korea95
title: Who would come back?
prompt: >-
  Switch on **South supply**, and put the North's units anywhere. How few does it take to stop 1 ROK from tracing a
  line?
free: true
side: North
map:
  corners: [0101, 0608]
  terrain: {broken: [0301, 0302, 0307, 0401, 0408, 0502, 0507], rugged: [0501, 0508]}
  hexsides:
    mdl: [0501/0401, 0501/0402, 0502/0402, 0502/0403, 0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405,
      0505/0406, 0506/0406, 0506/0407, 0507/0407, 0507/0408, 0508/0408]
    river: [0308/0208, 0307/0208, 0307/0207]
  routes:
    road: [[0604, 0504, 0404, 0304, 0204, 0104], [0202, 0203, 0204, 0205, 0206, 0207], [0602, 0603, 0604, 0605, 0606, 0607]]
  places: {north-korea: [0501-0608], north-entry: [0602, 0604, 0607], south-urban: [0104]}
units:
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0304, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
  - {id: 2 ROK, side: South, type: semi-motorized, hex: 0308, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
  - {id: 3 ROK, side: South, type: semi-motorized, hex: 0602, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
  - {id: 1 Avn, side: South, type: helicopter, size: brigade, hex: 0602, cf: 6, ma: 13, origin: stand-in}
  - {id: 25 US, side: South, type: infantry, hex: 0202, cf: 11, ma: 6, service: us-army}
  - {id: 1 Inf, side: North, type: infantry, hex: 0307, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0408, cf: 5, ma: 6}
  - {id: 3 Inf, side: North, type: infantry, hex: 0504, cf: 5, ma: 6}
script:
  - predict: 2 ROK has its back to an unbridged river. It can trace supply across it. Would it be replaced?
    options:
      - text: "Yes"
        because: It needs a way out as well, and no retreat crosses an unbridged river.
      - {text: "No", right: true}
    say: It has a supply line, but **no hex to retreat to**.
    question: {ask: replacement, unit: 2 ROK, expect: {eligible: false}}
  - say: 3 ROK is far from any open road, but the helicopter keeps it in supply (6.42).
    question: {ask: supply, unit: 3 ROK, expect: {supplied: true}}
  - predict: It also has room to retreat. Would it be replaced?
    options:
      - text: "Yes"
        because: Helicopter supply is not a supply line.
      - {text: "No", right: true}
    say: "**Helicopter supply does not count** here. A marine division's line to the naval unit on a beach does (15.1)."
    question: {ask: replacement, unit: 3 ROK, expect: {eligible: false}}
  - say: US units, brigades and all the North's units are never replaced, wherever they fall.
    question: {ask: replacement, unit: 25 US, expect: {eligible: false}}
