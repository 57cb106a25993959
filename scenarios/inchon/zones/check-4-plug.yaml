format: 1
game: inchon
title: Close the gap
prompt: You are red. Leave 1/22 where it is, and move 2/22 so that 1/5 **cannot reach 0703** in its next move. The zones are not drawn.
side: NKPA
phase: movement
phases: 1
map:
  corners: [0101, 0806]
  terrain: {urban: [0505, 0506], hill: [0301, 0401]}
  routes: {road: [[0102, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0203, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0402, cf: 4, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0806, cf: 4, pr: 3, ma: 8}
exercise:
  goal:
    - {ask: get-to, unit: 1/5, hex: 0703, expect: {legal: false}}
    - {ask: unit, unit: 1/22, expect: {hex: 0402}}
  rules: [5.2, 5.3]
  guides: false
  solution: [{do: move, units: [2/22], hexes: [0705, 0605, 0504, 0405]}]
  explain: Two units with two hexes between them make a wall, so long as no town leaves a hole in it.
  hints:
    - The Marines can slip through any chain of hexes that no zone covers, towns included.
    - Stand in the same column as 1/22, with two hexes between you.
  wrong:
    - play: [{do: move, units: [2/22], hexes: [0705, 0605, 0504]}]
      because: Your zone does not reach into the town, so the Marines walk round you through it.
