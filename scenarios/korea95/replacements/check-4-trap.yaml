format: 1
game: korea95
title: Close the trap
prompt: You are the North. Move so that **2 ROK** could not be replaced if it were eliminated in this turn's combat.
turn: 4
side: North
phase: movement
phases: 1
map:
  corners: [0101, 0608]
  terrain: {broken: [0301, 0302, 0307, 0401, 0408, 0502, 0507], rugged: [0501, 0508]}
  hexsides:
    mdl: [0501/0401, 0501/0402, 0502/0402, 0502/0403, 0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405,
      0505/0406, 0506/0406, 0506/0407, 0507/0407, 0507/0408, 0508/0408]
    river: [0307/0207, 0307/0208, 0306/0207, 0308/0208]
  routes:
    road: [[0604, 0504, 0404, 0304, 0204, 0104], [0202, 0203, 0204, 0205, 0206, 0207], [0602, 0603, 0604, 0605, 0606, 0607]]
  places: {north-korea: [0501-0608], north-entry: [0602, 0604, 0607], south-urban: [0104]}
units:
  - {id: 2 ROK, side: South, type: semi-motorized, hex: 0307, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
  - {id: 1 Inf, side: North, type: infantry, hex: 0407, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0408, cf: 5, ma: 6}
  - {id: 3 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 0507, cf: 3, ma: 6, origin: stand-in}
exercise:
  goal:
    - {ask: replacement, unit: 2 ROK, expect: {eligible: false}}
  solution: [{do: move, units: [3 Inf], hexes: [0405, 0406, 0306]}, {do: move, units: [1 Cdo], hexes: [0408, 0308]}]
  rules: [15.1]
  explain: The river closes two hexsides, and four units close the rest. Its supply line no longer matters.
  hints:
    - Take away either its supply line or its last retreat. The river has done some of the work.
    - There are no zones of control, so each open neighbour needs a unit in it.
  wrong:
    - play: [{do: move, units: [3 Inf], hexes: [0405, 0406, 0306]}]
      because: It could still retreat to 0308, and one hex is enough (15.1).
