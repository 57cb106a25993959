format: 1
game: forgotten-war
title: The bill for shells
prompt: Guns of strength <from strength=13> and <from strength=18> fire together. Columns 12–16 and 17–24 cost 3T each, 25–40 costs 4T and 41–68 6T. The target is in hills. How many tokens?
map:
  corners: [C01.01, C05.03]
  terrain: {hills: [C04.02, C05.03, C04.03]}
units:
  - {id: Dump, side: Communist, nation: nk, hex: C01.02, type: supply, sp: 3}
  - {id: I Arty, side: Communist, nation: nk, hex: C02.02, type: artillery, strength: 13, ar: 1, ma: 2, range: 3}
  - {id: GHQ Arty, side: Communist, nation: nk, hex: C02.01, type: artillery, strength: 18, ar: 2, ma: 3, range: 3}
  - {id: NK 766, side: Communist, nation: nk, hex: C03.02, strength: 5, ar: 3, ma: 3}
  - {id: ROK 3, side: UN, nation: rok, hex: C04.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
questions:
  - {ask: barrage, units: [I Arty, GHQ Arty], target: C04.02, expect: {tokens: 4}}
exercise:
  key: tokens
  rules: [OCS 10.1]
  hints:
    - Add the strengths, and pay for one column.
  wrong:
    - {answer: 6, because: "They fire as one barrage of <from strength=31>, and pay once (OCS 10.1)."}
    - {answer: 3, because: "The hills shift the column, but not the price (OCS 10.1)."}
