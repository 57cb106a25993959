format: 1
game: forgotten-war
title: The navy's bill
prompt: "The Missouri shells the division with a strength of <counter Missouri strength=20>. Artillery would pay 3T for that. How many tokens does the ship pay?"
like: forgotten-war/ocs-barrage/ships
questions:
  - {ask: barrage, units: [Missouri], target: C05.02, expect: {tokens: 0}}
exercise:
  key: tokens
  rules: [3.9]
  hints:
    - A Surface Action Group carries its own shells.
  wrong:
    - {answer: 3, because: Only artillery pays for a barrage. A Surface Action Group fires for nothing (3.9).}
