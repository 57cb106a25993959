format: 1
game: forgotten-war
title: Who has a zone?
prompt: Pick every hex that is in a Communist zone of control.
map:
  corners: [C01.01, C08.04]
  terrain: {mountain: [C01.03, C02.03], hills: [C02.02, C06.04]}
units:
  - {id: NK 766, side: Communist, nation: nk, hex: C02.02, strength: 5, ar: 3, ma: 3}
  - {id: NK 886, side: Communist, nation: nk, hex: C05.04, strength: 3, ar: 2, ma: 3, mode: move}
  - {id: I Arty, side: Communist, nation: nk, hex: C06.01, type: artillery, strength: 13, ar: 1, ma: 2, range: 3}
  - {id: NK 549, side: Communist, nation: nk, hex: C08.04, strength: 3, ar: 3, ma: 3, oos: true}
questions:
  - {ask: zoc, side: Communist, expect: {hexes: [C01.02, C01.03, C02.01, C02.03, C03.02, C03.03]}}
exercise:
  key: hexes
  rules: [OCS 4.5]
  explain: Artillery cannot attack, the 886th is in Move Mode, and the 549th is out of supply.
  hints:
    - A zone takes a unit that can attack, in Combat Mode, and not marked OOS (out of supply).
    - Only one unit qualifies, and terrain makes no difference.
  wrong:
    - {answer: [C01.02, C02.01, C03.02, C03.03], because: A zone reaches into mountains too (OCS 4.5).}
