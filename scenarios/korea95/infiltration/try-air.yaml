format: 1
game: korea95
title: Drop on the road
prompt: Your turn. Fly **1 Abn** to a hex that puts **1 ROK** out of supply. The die will be kind.
like: korea95/infiltration/air
turn: 2
dice: [1]
map:
  corners: [0101, 0608]
  terrain: {broken: [0301, 0302, 0307, 0401, 0408, 0502, 0507], rugged: [0101, 0102, 0106, 0107, 0108, 0501, 0508]}
  routes: {road: [[0604, 0504, 0404, 0304, 0204, 0104]]}
  places: {north-korea: [0501-0608], north-entry: [0604], south-urban: [0104], air-base: [0606]}
units:
  - {id: 1 Abn, side: North, type: airborne-commando, size: brigade, hex: 0606, cf: 3, ma: 6, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0504, cf: 5, ma: 6}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0404, cf: 11, ma: 12}
exercise:
  rules: [12.4]
  goal: [{ask: supply, unit: 1 ROK, expect: {supplied: false}}]
  solution: [{do: airborne, units: [1 Abn]}, {roll: 1}, {do: descend, hexes: [0204]}]
  explain: The only road now ends at the commandos, so 1 ROK will defend at half strength.
  hints:
    - 1 ROK may go two hexes across country to reach the road. Cut it further back than that.
  wrong:
    - play: [{do: airborne, units: [1 Abn]}, {roll: 1}, {do: descend, hexes: [0305]}]
      because: Standing beside a road does not cut it (6.1).
