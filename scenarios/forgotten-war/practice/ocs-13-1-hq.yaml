format: 1
game: forgotten-war
title: Clerks with rifles
prompt: "The HQ is in Combat Mode, and shows a throw range of 8. With combat supply, what is its defence strength?"
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
units:
  - {id: I Corps, side: UN, nation: us, hex: C03.02, type: hq, size: corps, throw: 8}
  - {id: NK 9, side: Communist, nation: nk, hex: C04.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
questions:
  - {ask: unit, unit: I Corps, expect: {defence: 5}}
exercise:
  key: defence
  rules: [OCS 13.1]
  hints:
    - "It is not printed, and depends on the mode."
  wrong:
    - {answer: 8, because: That is its throw range.}
    - {answer: 1, because: That is an HQ in Move Mode (OCS 13.1c).}
