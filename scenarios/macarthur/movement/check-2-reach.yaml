format: 1
game: macarthur
title: How far?
prompt: Blue has **4 points**. Pick every town that its unit could move to.
phase: movement
phases: 1
points: 4
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Iba, size: large}
questions:
  - {ask: reach, unit: BL1, expect: {hexes: [Lingayen, Rosales, San Jose, Tarlac]}}
exercise:
  key: hexes
  rules: [movement]
  explain: Lingayen costs 2, Rosales and Tarlac 3, and San Jose 4. Cabanatuan would cost 5.
  hints:
    - Solid 1, dashed 2, dotted 3. It need not spend all four.
  wrong:
    - {answer: [Lingayen, Tarlac], because: A unit may take several roads in one turn.}
    - {answer: [Cabanatuan, Lingayen, Rosales, San Jose, Tarlac], because: Cabanatuan costs 5 by either way.}
