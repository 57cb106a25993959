format: 1
game: yalu
title: A fresh allowance
prompt: On our chart this weather gives <from weather-effects=1> defensive and <from weather-effects=2> offensive air units. The UN flew its <from weather-effects=1> in the Communist player-turn. How many has it for its own?
turn: 7
side: UN
phase: bombardment
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10}
questions:
  - {ask: weather, expect: {offensive-air: 2}}
exercise:
  key: offensive-air
  rules: [12.3.1, 12.3]
  hints:
    - Each player-turn has its own allowance.
  wrong:
    - answer: 1
      because: Defensive flights take nothing from the offensive allowance (12.3.1).
