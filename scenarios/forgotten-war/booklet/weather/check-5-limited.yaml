format: 1
game: forgotten-war
title: A high second roll
prompt: Option 4.16 is in use, in July. The weather die is a 1, and the two extra dice total 11. What is the weather?
like: forgotten-war/booklet/weather/limited
questions:
  - {ask: weather, roll: 1, check: 11, expect: {result: no-flight}}
exercise:
  key: result
  rules: [4.16]
  hints:
    - Find the ordinary result first.
    - 10-12 changes only one of the two results.
  wrong:
    - {answer: limited-flight, because: No Flight changes only on 2-4 (4.16).}
    - {answer: flight, because: "A 1 is No Flight in every month, and the extra dice never give Flight."}
