format: 1
game: forgotten-war
title: Spoils
prompt: "The 27th walks into a dump of 3 SP. Its die of 4 captures 50%. How many tokens does the UN get?"
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
units:
  - {id: 27/25, side: UN, nation: us, hex: C03.02, strength: 6, ar: 4, ma: 3}
  - {id: Red Dump, side: Communist, hex: C04.02, type: supply, sp: 3}
questions:
  - {ask: capture, unit: Red Dump, roll: 4, expect: {tokens: 6}}
exercise:
  key: tokens
  rules: [OCS 9.14]
  hints:
    - "1 SP is 4T."
  wrong:
    - {answer: 12, because: Only its share is captured. The rest is destroyed (OCS 9.14).}
    - {answer: 2, because: "Count in tokens: half of 12."}
