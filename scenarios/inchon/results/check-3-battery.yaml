format: 1
game: inchon
title: The shore battery
prompt: Red's stack gets a result of **<result=2>**. It is a full-strength battalion and a coastal battery, which has one step and no movement allowance. Which of these is a legal way to pay?
phase: combat
phases: 1
air-points: 0
map:
  corners: [0101, 0805]
  terrain: {shallow-sea: [0104, 0105, 0205, 0305, 0404, 0405, 0505, 0304], hill: [0403, 0402]}
  routes: {road: [[0503, 0603, 0703, 0803]]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0302, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0302, cf: 7, pr: 5, ma: 10}
  - {id: 1/226, side: NKPA, hex: 0403, cf: 3, pr: 2, ma: 8}
  - {id: 1/918, side: NKPA, type: coastal-artillery, hex: 0403, cf: 2, pr: 2, ma: 0, range: 4, size: battery, steps: 1}
exercise:
  rules: [10.7, 10.8]
  solution: [{do: attack, units: [1/5, 2/5], hexes: [0403]}, {roll: 3}, fall-back]
  options:
    - {text: Both retreat two hexes, because: "Coastal guns have no movement allowance, and never retreat (10.8B)."}
    - {text: "The battalion retreats two hexes, and the battery stays", because: "A retreat pays only if every unit in the battle goes (10.7B)."}
    - {text: "The battery is lost, then the battalion retreats one hex", right: true}
    - {text: "The battalion retreats one hex, then the battery is lost", because: "Steps come before any retreat (10.7C)."}
  explain: Once the battery is gone, all that is left can retreat. Red could also have stood, and lost two steps.
  hints: ["Can the battery go anywhere?", "Who has to go in a retreat, and what comes first?"]
