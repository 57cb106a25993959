format: 1
game: yalu
title: Run for it
prompt: Bug the 9th out to **0306** without being shot at. Click hexes along the way to steer.
side: Communist
phase: bug-out
phases: 1
dice: [7, 7]
map:
  corners: [0101, 0706]
  terrain: {rough: [0201, 0302, 0602], mountain: [0101, 0301, 0401], sea: [0701-0706]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3}
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0504, cf: 5, army: 38}
exercise:
  goal:
    - {ask: hex, hex: 0306, expect: {units: 1}}
  solution: [{do: bug-out, units: [9/2], hexes: [0304, 0305, 0306]}]
  rules: [9.4.2, 9.4.3]
  explain: Nobody may fire at the starting hex, and 0304 lies outside both zones.
  hints:
    - Only hexes that it enters can be fired on. Which neighbour is next to neither division?
  wrong:
    - play: [{do: bug-out, units: [9/2], hexes: [0404, 0405, 0406]}, {do: fire, units: [113], hexes: [0404]}, {roll: 7}]
      because: 0404 is in the 113th's zone, so it got its shot.
