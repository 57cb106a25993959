format: 1
game: korea95
title: 15 against 4
map:
  corners: [0201, 0504]
  places:
    north-urban: [0204]
    south-urban: [0501]
units:
  - {id: Enemy, side: North, hex: 0302, cf: 4, ma: 6}
  - {id: Ours, side: South, hex: 0402, cf: 15, ma: 6, size: brigade}
script:
  - say: The fraction is dropped (7.2).
    question: {ask: attack, attackers: [Ours], targets: [0302], expect: {odds: '3:1'}}
