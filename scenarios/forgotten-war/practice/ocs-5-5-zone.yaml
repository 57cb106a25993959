format: 1
game: forgotten-war
title: "Which side is up?"
prompt: "The 27th is in Combat Mode, and the 35th in Move Mode. Each is a regiment of strength <from strength move-strength=6> and <from ma move-ma=3> MP on its Combat side. How many MP has the 27th?"
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
units:
  - {id: 27/25, side: UN, nation: us, hex: C02.02, strength: 6, ar: 4, ma: 3}
  - {id: 35/25, side: UN, nation: us, hex: C05.02, strength: 6, ar: 4, ma: 3, mode: move}
questions:
  - {ask: unit, unit: 27/25, expect: {allowance: 3}}
exercise:
  key: allowance
  rules: [OCS 5.5]
  hints:
    - "Combat Mode is the strong, slow side."
  wrong:
    - {answer: 6, because: That is its Move side. Combat Mode trades speed for strength and a zone (OCS 5.5).}
