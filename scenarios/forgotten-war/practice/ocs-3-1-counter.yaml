format: 1
game: forgotten-war
title: Three numbers
prompt: "The 766th is a <counter NK 766 strength=5>-<counter NK 766 ar=2>-<counter NK 766 ma=3>. What is its action rating?"
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
units:
  - {id: NK 766, side: Communist, nation: nk, hex: C04.02, strength: 5, ar: 2, ma: 3}
questions:
  - {ask: unit, unit: NK 766, expect: {ar: 2}}
exercise:
  key: ar
  rules: [OCS 3.1]
  hints:
    - "The order is strength, action rating, movement."
  wrong:
    - {answer: 5, because: The first number is its strength.}
    - {answer: 3, because: The last number is its movement allowance.}
