format: 1
game: inchon
title: Save the garrison
prompt: "Attack with all three Marine battalions, and roll. Then play red: get **both** counters back to **0603**. The guards have only one step."
phase: combat
phases: 1
air-points: 0
dice: [2]
map:
  corners: [0101, 0805]
  terrain: {hill: [0701, 0801, 0105]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
  places: {inchon: [0103]}
  labels: {0103: Inchon}
control: {UN: [0103]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 1/70, side: NKPA, hex: 0403, cf: 5, pr: 3, ma: 8}
  - {id: guards, side: NKPA, hex: 0403, cf: 2, pr: 2, ma: 8, type: security, steps: 1}
exercise:
  goal:
    - {ask: unit, unit: 1/70, expect: {hex: 0603}}
    - {ask: unit, unit: guards, expect: {hex: 0603}}
  rules: [10.7, 10.8]
  solution:
    - {do: attack, units: [1/5, 2/5, 3/5], hexes: [0403]}
    - {roll: 2}
    - {do: lose, units: [1/70]}
    - fall-back
    - {do: retreat, units: [1/70, guards], hexes: [0503, 0603]}
  explain: The star took one step, from the unit that could spare it. Two hexes paid the rest.
  hints: [A star means that the first point must be a step., Which counter can lose a step and live?]
  wrong:
    - play: [{do: attack, units: [1/5, 2/5, 3/5], hexes: [0403]}, {roll: 2}, fall-back]
      because: A starred result cannot be paid by retreat alone.
    - play: [{do: attack, units: [1/5, 2/5, 3/5], hexes: [0403]}, {roll: 2}, {do: lose, units: [guards]}]
      because: That was the guards' only step. You may choose which unit pays.
