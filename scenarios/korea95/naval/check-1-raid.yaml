format: 1
game: korea95
title: An empty port?
prompt: No counter stands in the North's port at **0703**. May 5 SF raid it?
like: korea95/naval/raid
questions:
  - {ask: may, do: raid, unit: 5 SF, hex: 0703, expect: {legal: false}}
exercise:
  key: legal
  rules: [11.2]
  hints:
    - A raider needs a hex with no enemy in it. What else is in 0703?
  wrong:
    - answer: true
      because: 0703 is a city, and its militia holds it like a unit (13.1).
