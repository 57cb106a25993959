format: 1
game: yalu
title: Over a river
map:
  corners: [0201, 0603]
  hexsides:
    river: [0302/0402, 0302/0401, 0302/0303]
units:
  - {id: Enemy, side: Communist, hex: 0402, cf: 2, ma: 6}
  - {id: Ours, side: UN, hex: 0302, cf: 7, ma: 6, size: regiment}
script:
  - say: All 7. The river helps the defender's own fire, which comes first (10.2.4).
    question: {ask: attack, attackers: [Ours], targets: [0402], expect: {attack: 7}}
