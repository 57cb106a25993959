format: 1
game: korea95
title: The length of the coast
prompt: The naval unit has no movement allowance. May it go from 0201 to **0701** in one Movement Phase?
like: korea95/practice/port-to-port
questions:
  - {ask: may, do: sail, unit: Navy, hex: 0701, expect: {legal: true}}
exercise:
  rules: [11.61]
  key: legal
  explain: It is simply put in any hex that is open to it.
  hints:
    - Its figures are for gunfire, and not for sailing.
  wrong:
    - answer: false
      because: It moves any distance. The range on its counter is for support (11.62).
