format: 1
game: yalu
title: Half of five
prompt: The 116th is a <counter 116 cf=5>-<from ma=6> division, and is marked isolated. With what strength does it defend?
map:
  corners: [0101, 0604]
  terrain: {rough: [0101, 0201, 0202, 0302]}
units:
  - {id: 116, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 39, isolated: true}
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10}
questions:
  - {ask: unit, unit: 116, expect: {cf: 5/2}}
exercise:
  key: cf
  rules: [5.2.2]
  hints:
    - Halve it. You can type a half as 0.5 or 1/2.
  wrong:
    - {answer: 2, because: Yalu keeps the fraction (5.2.2).}
    - {answer: 3, because: Nothing is rounded. Keep the fraction (5.2.2).}
    - {answer: 5, because: "The halving applies when it is fired on, too (5.2.2)."}
