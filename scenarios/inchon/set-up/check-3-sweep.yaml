format: 1
game: inchon
title: Two airfields, one battalion
prompt: End your move with **both airfields** under UN control.
phase: movement
phases: 1
map:
  corners: [0101, 0805]
  terrain: {urban: [0203], hill: [0503, 0504, 0404, 0801]}
  routes: {road: [[0103, 0203, 0302, 0402, 0502, 0603, 0703, 0804]]}
  places: {airfield: [0401, 0705]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0203, cf: 7, pr: 5, ma: 10}
exercise:
  goal:
    - {ask: hex, hex: 0401, expect: {control: UN}}
    - {ask: hex, hex: 0705, expect: {control: UN}}
  rules: [3.4]
  solution: [{do: move, units: [1/5], hexes: [0302, 0402, 0401, 0501, 0602, 0603, 0703, 0704, 0705]}]
  explain: One unit can take any number of hexes in a move, just by passing through.
  hints: [A hex stays yours after you leave it., "Click the near airfield first, and then the far one."]
  wrong:
    - play: [{do: move, units: [1/5], hexes: [0302, 0402, 0502, 0603, 0703, 0704, 0705]}]
      because: Passing next to 0401 is not enough. A unit must enter it (3.4A).
