format: 1
game: yalu
title: 15 against 4
map:
  corners: [0201, 0603]
units:
  - {id: Enemy, side: Communist, hex: 0402, cf: 4, ma: 6}
  - {id: Ours, side: UN, hex: 0302, cf: 15, ma: 6, size: regiment}
script:
  - say: The fraction is dropped (10.2.1).
    question: {ask: attack, attackers: [Ours], targets: [0402], expect: {odds: '3:1'}}
