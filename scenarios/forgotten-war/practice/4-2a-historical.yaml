format: 1
game: forgotten-war
title: By the calendar
prompt: "It is 15 October, and option 4.2a is in use. How many hexes into Korea may the Chinese set up?"
like: forgotten-war/booklet/china/choice
options: [4.2a]
questions:
  - {ask: infiltration, expect: {reach: 0}}
exercise:
  key: reach
  rules: [4.2a, 4.2]
  hints:
    - "Has anybody chosen to wait?"
  wrong:
    - {answer: 4, because: That is four turns' wait under the standard rule. With historical dates there is no infiltration (4.2a).}
