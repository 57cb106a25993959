format: 1
game: korea95
title: Hold the city
prompt: It is the Reaction Phase. Get an infantry or commando brigade into the city at **0304**.
turn: 6
side: North
phase: reaction
phases: 1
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
  - {id: 2 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
  - {id: 2/2, side: South, type: airmobile-infantry, size: brigade, hex: 0205, cf: 5, ma: 6, service: us-army, formation: 2, origin: stand-in}
  - {id: A/2, side: South, type: helicopter, size: brigade, hex: 0206, cf: 8, ma: 16, service: us-army, formation: 2, origin: stand-in}
  - {id: 1 SF, side: South, type: airborne-commando, size: brigade, hex: 0102, cf: 2, ma: 6, origin: stand-in}
  - {id: 1 MAW, side: South, type: helicopter, size: brigade, hex: 0102, cf: 7, ma: 16, service: us-marines, origin: stand-in}
exercise:
  goal:
    - {ask: unit, unit: 1 SF, expect: {hex: 0304}}
  solution: [{do: lift, units: [1 SF], hexes: [0203, 0204, 0304]}]
  rules: [9.1, 9.3]
  guides: false
  explain: Only 1 SF began with a helicopter, and the Marines' takes any airmobile unit.
  hints:
    - Which brigade begins the phase in a helicopter's hex?
  wrong:
    - play: [{do: move, units: [A/2], hexes: [0205]}, {do: lift, units: [2/2], hexes: [0304]}]
      because: There is no fetching in the Reaction Phase (9.3).
    - play: [{do: move, units: [2/2], hexes: [0304]}]
      because: Only helicopters move in the Reaction Phase (§3).
