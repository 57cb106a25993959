format: 1
game: korea95
title: Under the line
prompt: >-
  Tunnel, press on to the Combat Phase, and attack with the commando and the divisions beside it.
  Then go back and see what becomes of a commando whose hex is not cleared.
turn: 1
side: North
phase: unconventional-warfare
phases: 6
air-points: 0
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
  - {id: 1 Inf, side: North, type: infantry, hex: 0504, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0504, cf: 5, ma: 6}
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 0504, cf: 3, ma: 6, origin: stand-in}
  - {id: 3 Inf, side: North, type: infantry, hex: 0503, cf: 5, ma: 6}
  - {id: 4 Inf, side: North, type: infantry, hex: 0503, cf: 5, ma: 6}
  - {id: 2 Cdo, side: North, type: commando, size: brigade, hex: 0506, cf: 3, ma: 6, origin: stand-in}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0404, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
  - {id: 2 ROK, side: South, type: semi-motorized, hex: 0406, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
script:
  - say: >-
      The border, or demarcation line (MDL), halves any attack across it. But before the North moves, a commando
      brigade may **tunnel** under it, into a hex that the South holds (12.12).
    units: [1 Cdo, 2 Cdo]
  - say: >-
      To be ready, one commando brigade may start in each border hex even if it is full, as 1 Cdo does. It must have
      left when the first Movement Phase ends (12.11).
    units: [1 Cdo]
  - predict: Each tunnel takes a roll. On turn 1 our table needs <from infiltration=4> or less, and 2 Cdo rolls 5. What becomes of it?
    options:
      - {text: It stays where it is, because: The North stakes the unit on the roll.}
      - {text: It is lost, right: true}
    say: >-
      A failed roll **eliminates** the brigade (12.13).
      Each hex gets one attempt a game, so no one may try 0406 again (12.14).
    play: [{do: tunnel, units: [2 Cdo], hexes: [0406]}, {roll: 5}]
  - say: 1 Cdo rolls 2, and comes up **inside** 1 ROK's hex. It may attack that hex and no other.
    play: [{do: tunnel, units: [1 Cdo], hexes: [0404]}, {roll: 2}]
  - predict: Four divisions worth <from cf=20> attack across the MDL. The commandos are worth <from cf=3>. What is the attack's strength?
    options:
      - text: <from cf=23>
        because: The divisions still cross the MDL, and are halved.
      - {text: <from cf=13>, right: true}
      - text: <from cf=11½>
        because: The commandos are past the MDL already.
    say: "The MDL halves the divisions, but **not the infiltrator** (12.131): <from cf=10> + <from cf=3> against <from cf=11>."
    play: [done, done, {do: attack, units: [1 Cdo, 1 Inf, 2 Inf, 3 Inf, 4 Inf], hexes: [0404]}]
  - say: The die shows 5, and the result tells 1 ROK to retreat one hex.
    play: [{roll: 5}]
  - predict: The road behind 1 ROK is clear. Does the division get away?
    options:
      - {text: "Yes", because: The commandos are in its hex.}
      - {text: "No", right: true}
    say: >-
      No South unit may **retreat** from an infiltrated hex, or into one. 1 ROK is eliminated, and can never be
      replaced (12.132). Had it held, the commandos would have been lost instead (12.134).
    play: [next]
