format: 1
game: inchon
title: Find the gap
prompt: Get 1/5 to the crossroads in **0703** in one move.
phase: movement
phases: 1
show: [nkpa-zones]
map:
  corners: [0101, 0806]
  terrain: {urban: [0405, 0504], hill: [0301, 0401]}
  routes: {road: [[0102, 0203, 0303, 0403, 0503, 0603, 0703, 0803], [0701, 0702, 0703, 0704, 0705, 0706]]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0203, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0402, cf: 4, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0505, cf: 4, pr: 3, ma: 8}
exercise:
  goal: [{ask: unit, unit: 1/5, expect: {hex: 0703}}]
  rules: [5.3]
  solution: [{do: move, units: [1/5], hexes: [0303, 0404, 0503, 0603, 0703]}]
  explain: Leaving the road for one hex was enough to keep out of both zones.
  hints: [The road runs through a zone at 0403. Look just south of it.]
  wrong:
    - play: [{do: move, units: [1/5], hexes: [0303, 0403]}]
      because: The road led you into a zone, and the move ended there.
