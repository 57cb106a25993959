format: 1
game: inchon
title: Breakthrough
prompt: Attack **0403** with all three battalions, and roll. Then get 1/5 on to the airfield in **0502** before the phase ends.
phase: combat
phases: 1
air-points: 0
dice: [3]
map:
  corners: [0101, 0805]
  terrain: {hill: [0701, 0801, 0105]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
  places: {airfield: [0502]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 1/107, side: NKPA, hex: 0403, cf: 3, pr: 3, ma: 8, type: security}
  - {id: 1/22, side: NKPA, hex: 0402, cf: 4, pr: 3, ma: 8}
exercise:
  goal: [{ask: unit, unit: 1/5, expect: {hex: 0502}}]
  rules: [10.6, 10.14, 10.16]
  guides: false
  solution: [{do: attack, units: [1/5, 2/5, 3/5], hexes: [0403]}, {roll: 3}, {do: advance, units: [1/5], hexes: [0403, 0502]}]
  explain: An E earns two hexes. Both lie in the zone of 1/22, which would have stopped an ordinary move at the first.
  hints: ["After the battle, pick 1/5 and click where its advance is to end."]
  wrong:
    - play: [{do: attack, units: [1/5, 2/5, 3/5], hexes: [0403]}, {roll: 3}, {do: advance, units: [1/5], hexes: [0302]}]
      because: An advance begins with the hex that the defender left (10.16B).
    - play: [{do: attack, units: [1/5, 2/5, 3/5], hexes: [0403]}, {roll: 3}, {do: advance, units: [1/5], hexes: [0403]}, hold]
      because: The defender was destroyed, so 1/5 could have gone a second hex, zone or no zone (10.14E).
