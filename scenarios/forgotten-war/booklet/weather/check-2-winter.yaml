format: 1
game: forgotten-war
title: A winter sky
prompt: It is 8 January 1951, and the weather die is a 2. What is the weather?
like: forgotten-war/booklet/weather/august
date: 1951-01-08
questions:
  - {ask: weather, roll: 2, expect: {result: flight}}
exercise:
  key: result
  rules: [1.2]
  hints:
    - Winter is the clearest season on this table.
  wrong:
    - {answer: no-flight, because: From January to March only a 1 grounds the planes (1.2).}
    - {answer: limited-flight, because: That result exists only under option 4.16.}
