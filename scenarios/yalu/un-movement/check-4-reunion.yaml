format: 1
game: yalu
title: Meet halfway
prompt: Recombine the three regiments into the **US 2nd Division** this turn. Each has <from ma=6> MP, and every clear hex costs <chart terrain clear un-other=1>.
like: yalu/un-movement/split
phases: 1
map:
  corners: [0101, 0805]
  terrain: {rough: [0101, 0201, 0601, 0701, 0105]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0103, cf: 3}
  - {id: 23/2, side: UN, nation: US, size: regiment, hex: 0103, cf: 3}
  - {id: 38/2, side: UN, nation: US, size: regiment, hex: 0703, cf: 3}
exercise:
  goal:
    - {ask: unit, unit: 9/2, expect: {on-map: false}}
    - {ask: unit, unit: 23/2, expect: {on-map: false}}
    - {ask: unit, unit: 38/2, expect: {on-map: false}}
  solution:
    - {do: move, units: [9/2, 23/2], hexes: [0203, 0303, 0403]}
    - {do: move, units: [38/2], hexes: [0603, 0503, 0403]}
    - {do: recombine, units: [9/2, 23/2, 38/2]}
  rules: [9.3.4.1]
  explain: No regiment could march more than four hexes and still pay to join.
  hints:
    - Every part must have 2 MP left when they are together.
    - Move both stacks toward the middle.
  wrong:
    - play: [{do: move, units: [38/2], hexes: [0603, 0503, 0403, 0303, 0203, 0103]}]
      because: They are together, but the 38th has no MP left to pay for joining (9.3.4.1).
