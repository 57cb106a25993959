format: 1
game: forgotten-war
title: Round it
prompt: A strength of <from strength=10> attacks a strength of <from strength=4>. What are the odds? Type them like 4:1.
map:
  corners: [C01.01, C04.03]
units:
  - {id: Dump, side: Communist, nation: china, hex: C01.02, type: supply, sp: 1}
  - {id: CCF 78, side: Communist, nation: china, hex: C02.02, size: division, steps: 3, strength: 10, ar: 2, ma: 3}
  - {id: 7/6, side: UN, nation: rok, hex: C03.02, strength: 4, ar: 3, ma: 3}
questions:
  - {ask: attack, attackers: [CCF 78], targets: [C03.02], expect: {odds: "3:1"}}
exercise:
  key: odds
  rules: [OCS 9.7]
  hints:
    - <from strength=10> divided by <from strength=4> is <from strength=2½>.
  wrong:
    - {answer: "2:1", because: This series does not round for the defender. Halves round up (OCS 9.7).}
