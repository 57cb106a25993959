format: 1
game: forgotten-war
title: The thaw
prompt: It is 1 March 1951. What does the 80th pay to cross the river into the open hex B01.02?
like: forgotten-war/booklet/weather/water
date: 1951-03-01
questions:
  - {ask: move, unit: CCF 80, path: [B01.02], expect: {cost: 2}}
exercise:
  key: cost
  rules: [OCS 6.2]
  hints:
    - Which three months are frozen?
  wrong:
    - {answer: 1, because: "The ice lasts until 1 March, and on that turn it is gone (1.2a)."}
