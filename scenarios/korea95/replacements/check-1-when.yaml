format: 1
game: korea95
title: How long a wait?
prompt: 1 ROK is eliminated on **turn 5**, and qualifies. The South rolls a **4**. On which turn does it return?
like: korea95/replacements/lost
turn: 5
questions:
  - {ask: replacement, unit: 1 ROK, roll: 4, expect: {turn: 10}}
exercise:
  key: turn
  rules: [15.2]
  hints:
    - A roll of 1 would mean a wait of two turns.
  wrong:
    - answer: 9
      because: The wait is one more than the die (15.2).
    - answer: 5
      because: Five is the length of the wait. Count it from turn 5 (15.2).
