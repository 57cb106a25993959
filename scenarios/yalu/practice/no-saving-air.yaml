format: 1
game: yalu
title: Use it or lose it
prompt: This weather gives the UN <from weather-effects=2> offensive air units. Its <from weather-effects=1> defensive unit did not fly. May it bombard the 112th with <from weather-effects=3>?
turn: 7
side: UN
phase: bombardment
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0404, cf: 10}
questions:
  - {ask: bombard, target: 0402, air: 3, expect: {legal: false}}
exercise:
  key: legal
  rules: [12.3.2]
  hints:
    - What becomes of unused air when a player-turn ends?
  wrong:
    - answer: true
      because: Unused air is lost at the end of each player-turn (12.3.2).
