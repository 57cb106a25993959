format: 1
game: yalu
title: Read the counter
prompt: What is the ROK 1st Division's combat factor?
map:
  corners: [0101, 0604]
  terrain: {rough: [0101, 0201, 0202, 0604]}
units:
  - {id: ROK1, side: UN, nation: ROK, hex: 0402, cf: 5}
  - {id: NK31, side: Communist, nation: NKPA, hex: 0202, cf: 2}
questions:
  - {ask: unit, unit: ROK1, expect: {cf: 5}}
exercise:
  key: cf
  rules: [10.1.1]
  hints:
    - The counter has two figures along the bottom. Strength comes first.
  wrong:
    - {answer: 6, because: The right-hand figure is its movement points.}
