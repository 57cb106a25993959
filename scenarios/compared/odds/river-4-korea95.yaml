format: 1
game: korea95
title: Over a river
map:
  corners: [0201, 0504]
  places:
    north-urban: [0204]
    south-urban: [0501]
  hexsides:
    river: [0402/0302, 0402/0403, 0402/0301]
units:
  - {id: Enemy, side: North, hex: 0302, cf: 2, ma: 6}
  - {id: Ours, side: South, hex: 0402, cf: 7, ma: 6, size: brigade}
script:
  - say: It is halved, and keeps the half (7.311).
    question: {ask: attack, attackers: [Ours], targets: [0302], expect: {attack: 7/2}}
