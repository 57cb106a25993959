format: 1
game: yalu
title: One step in the snow
prompt: A Blizzard and isolation leave the 112th <from ma weather-effects=2> MP. The mountain in 0303 costs <chart terrain mountain communist=3>. May it move there?
turn: 7
side: Communist
phase: movement
weather: blizzard
weather-roll: 6
map:
  corners: [0101, 0705]
  terrain: {mountain: [0303, 0403, 0203], rough: [0202, 0402]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38, isolated: true}
questions:
  - {ask: move, unit: 112, path: [0303], expect: {legal: true}}
exercise:
  key: legal
  rules: [9.1.3, 9.1.4]
  hints:
    - It would be its whole move.
  wrong:
    - answer: false
      because: A move of one hex is allowed whatever it costs (9.1.3).
