format: 1
game: forgotten-war
title: Rations
prompt: "These are all cut off: a four-step division, a regiment, a tank battalion and an HQ. How many tokens feed them all?"
map:
  corners: [C01.01, C05.03]
  terrain: {hills: [C01.01, C01.02, C05.03]}
units:
  - {id: NK 1, side: Communist, nation: nk, hex: C03.02, size: division, steps: 4, strength: 16, ar: 3, ma: 3}
  - {id: NK 766, side: Communist, nation: nk, hex: C04.02, strength: 5, ar: 3, ma: 3}
  - {id: 107Tk, side: Communist, nation: nk, hex: C03.03, type: tank, size: battalion, strength: 6, ar: 4, ma: 6}
  - {id: II Corps, side: Communist, nation: nk, hex: C02.02, type: hq, size: corps, throw: 10}
  - {id: Dump, side: Communist, nation: nk, hex: C02.01, type: supply, sp: 2}
questions:
  - {ask: eat, units: [NK 1, NK 766, 107Tk, II Corps], expect: {tokens: 4}}
exercise:
  key: tokens
  rules: [OCS 12.6c]
  hints:
    - Add up the RE. An HQ is 1, and a battalion ½.
    - There are 6½ RE, and a token feeds 2.
  wrong:
    - {answer: 3, because: "3T feed only 6 RE, and there are 6½. Always round up (OCS 12.6c)."}
    - {answer: 7, because: One token a step is the price of an attack. Food is 1T for each 2 RE.}
