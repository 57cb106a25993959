format: 1
game: inchon
title: Before the attack
prompt: 1/5 is about to attack. First move **2/5** so that 1/22 will have **no hex to retreat to**.
phase: movement
phases: 1
map:
  corners: [0101, 0805]
  terrain: {hill: [0701, 0801, 0105]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0202, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0403, cf: 4, pr: 3, ma: 8}
exercise:
  goal: [{ask: retreats, unit: 1/22, length: 1, expect: {hexes: []}}]
  rules: [10.10]
  guides: false
  solution: [{do: move, units: [2/5], hexes: [0301, 0401, 0501, 0502]}]
  explain: Two units and their zones cover all six neighbours. Any result of 2 now destroys the battalion.
  hints: ["1/5 and its zone shut three of the six hexes. From where can one unit shut the other three?"]
  wrong:
    - play: [{do: move, units: [2/5], hexes: [0301, 0402]}]
      because: That leaves 0503 open. Go round to the hex opposite 1/5.
