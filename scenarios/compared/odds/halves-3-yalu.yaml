format: 1
game: yalu
title: 8 against 5
map:
  corners: [0201, 0603]
units:
  - {id: Enemy, side: Communist, hex: 0402, cf: 5, ma: 6}
  - {id: Ours, side: UN, hex: 0302, cf: 8, ma: 6, size: regiment}
script:
  - say: Its table has a 3:2 column, and as we read 10.2.1, 8 to 5 reaches it.
    question: {ask: attack, attackers: [Ours], targets: [0402], expect: {column: '3:2'}}
