format: 1
game: forgotten-war
title: Thick ice
prompt: "It is 26 February 1951. What does the 80th pay to walk over the river into the open hex B01.02?"
like: forgotten-war/booklet/weather/water
date: 1951-02-26
questions:
  - {ask: move, unit: CCF 80, path: [B01.02], expect: {cost: 1}}
exercise:
  key: cost
  rules: [1.2a]
  hints:
    - "Which three months are frozen?"
  wrong:
    - {answer: 2, because: "The river is frozen until 1 March, and adds nothing on foot (1.2a)."}
