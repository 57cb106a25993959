format: 1
game: yalu
title: On the Yalu
prompt: You are playing **Yalu**. A strength of 6 fires on 4. Which column is used?
map:
  corners: [0201, 0603]
units:
  - {id: Enemy, side: Communist, hex: 0402, cf: 4, ma: 6}
  - {id: Ours, side: UN, hex: 0302, cf: 6, ma: 6, size: regiment}
questions:
  - {ask: attack, attackers: [Ours], targets: [0402], expect: {column: '3:2'}}
exercise:
  key: column
  rules: [10.2.1]
  explain: Six to four is exactly 3:2. That is our reading, since dropping every fraction would leave the column unused.
  hints: ['Open **Charts**, under the map, and look between 1:1 and 2:1.']
  wrong:
    - {answer: '1:1', because: That would be right in Inchon. Yalu's table has a column in between.}
    - {answer: '2:1', because: Only the Forgotten War rounds up.}
