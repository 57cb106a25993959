format: 1
game: yalu
title: Slowed by snow
prompt: On our charts a Blizzard takes <chart weather-effects blizzard communist-mp-lost=2> MP from Communist units, and <chart weather-effects blizzard un-mp-lost=3> from UN ones. The US 2nd has <from ma=6> on its counter. How many may it spend?
turn: 7
side: UN
phase: movement
weather: blizzard
weather-roll: 6
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0404, cf: 10}
questions:
  - {ask: unit, unit: US2, expect: {allowance: 3}}
exercise:
  key: allowance
  rules: [4.2]
  hints:
    - Each side reads its own chart.
  wrong:
    - answer: 4
      because: That is the Communist line. Weather does not treat the sides alike (4.2).
    - answer: 6
      because: The weather takes its toll of every march (4.2).
