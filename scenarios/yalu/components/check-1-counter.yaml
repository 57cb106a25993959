format: 1
game: yalu
title: Read the counter
prompt: NK31 attacks the ROK 1st Division. What combat factor does the ROK 1st defend with?
map:
  corners: [0101, 0604]
  terrain: {rough: [0101, 0201, 0202, 0604]}
units:
  - {id: ROK1, side: UN, nation: ROK, hex: 0402, cf: 5}
  - {id: NK31, side: Communist, nation: NKPA, hex: 0302, cf: 2}
questions:
  - {ask: attack, attackers: [NK31], targets: [0402], expect: {defence: 5}}
exercise:
  key: defence
  rules: [10.1.1]
  hints:
    - The counter has two figures along the bottom. Strength comes first.
  wrong:
    - {answer: 6, because: The right-hand figure is its movement points.}
