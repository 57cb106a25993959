format: 1
game: inchon
title: Nothing saved
prompt: It is turn 9, and the NKPA has never spent a replacement point. How many **points** may it spend in this phase?
turn: 9
side: NKPA
phase: new-units
replacements: 5
map: {corners: [0101, 0705], routes: {road: [[0403, 0503, 0603, 0703]]}}
units:
  - {id: 1/87, side: NKPA, hex: 0503, cf: 2, pr: 3, ma: 8, back-cf: 4, reduced: true}
  - {id: 2/87, side: NKPA, hex: 0603, cf: 2, pr: 3, ma: 8, back-cf: 4, reduced: true}
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0203, cf: 7, pr: 5, ma: 10}
questions:
  - {ask: replacements, side: NKPA, expect: {points: 1}}
exercise:
  rules: [7.14]
  key: points
  explain: Red's point is spent on the turn that it comes, or lost.
  hints:
    - Only one side may save its points.
  wrong:
    - answer: 4
      because: The points of turns 6 to 8 were lost when they went unspent (7.14B).
    - answer: 5
      because: That is the UN's allowance for the whole game (7.14A).
