format: 1
game: korea95
title: An empty capital
prompt: No counter stands in Seoul, the urban hex **4816**. With what value does it defend itself?
map: {from: korea95, corners: [4713, 5119]}
questions:
  - {ask: hex, hex: 4816, expect: {militia: 2}}
exercise:
  key: militia
  rules: [2.11]
  explain: Every urban hex has a militia of 2.
  hints:
    - Cities and urban hexes both have militia, but not the same amount.
  wrong:
    - answer: 0
      because: Militia needs no counter (2.11).
    - answer: 1
      because: That is a city's militia. Seoul is an urban hex.
