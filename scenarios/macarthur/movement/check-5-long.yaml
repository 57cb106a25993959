format: 1
game: macarthur
title: A long march
prompt: Blue has **6 points**. May one unit take three roads in this turn, from Pusan to Taejon?
points: 6
map: {towns: [Pusan, Taegu, Kumchon, Taejon], routes: {solid: [[Pusan, Taegu]], dashed: [[Taegu, Kumchon]], dotted: [[Kumchon, Taejon]]}}
units:
  - {id: BL1, side: Blue, town: Pusan, size: large}
  - {id: BS1, side: Blue, town: Pusan}
questions:
  - {ask: move, unit: BL1, path: [Taegu, Kumchon, Taejon], expect: {legal: true}}
exercise:
  rules: [movement]
  key: legal
  explain: 1 + 2 + 3. The whole turn's points may go on one unit.
  hints:
    - Price each road, and add them up.
  wrong:
    - answer: false
      because: A unit has no allowance of its own, and a Large one pays no more than a Small one.
