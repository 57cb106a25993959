format: 1
game: forgotten-war
title: Higher ground
prompt: "Option 4.15 is in use. On foot, Hills cost <chart terrain hills leg=1> and Rough costs <chart terrain rough leg=2>. What does the 27th pay to enter the hills in C02.04?"
options: [4.15]
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
units:
  - {id: 27/25, side: UN, nation: us, hex: C02.03, strength: 6, ar: 4, ma: 3}
questions:
  - {ask: move, unit: 27/25, path: [C02.04], expect: {cost: 2}}
exercise:
  key: cost
  rules: [4.15]
  hints:
    - Each kind of hill goes up one grade.
  wrong:
    - {answer: 1, because: Under this option Hills are played as Rough (4.15).}
