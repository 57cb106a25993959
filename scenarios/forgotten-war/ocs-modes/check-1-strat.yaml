format: 1
game: forgotten-war
title: On the march
prompt: The 27th has <counter 27/25 ma=3> MP on its Combat side, and <counter 27/25 move-ma=6> on its Move side. How many has it in Strat Mode?
map:
  corners: [C01.01, C05.03]
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02]]}
  places: {un-source: [C01.02]}
units:
  - {id: 27/25, side: UN, nation: us, hex: C03.02, strength: 6, ar: 4, ma: 3, move-ma: 6, mode: move, marker: strat}
questions:
  - {ask: unit, unit: 27/25, expect: {allowance: 12}}
exercise:
  key: allowance
  rules: [OCS 5.8]
  hints:
    - A Strat marker always goes on the Move side.
  wrong:
    - {answer: 6, because: "Strat Mode doubles the Move side, not the Combat side (OCS 5.8)."}
