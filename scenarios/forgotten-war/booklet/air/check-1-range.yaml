format: 1
game: forgotten-war
title: How far from Japan?
prompt: The Air Entry Point in C52.10 is 30 from Japan. How much range does the F-80c use to reach C52.15?
like: forgotten-war/booklet/air/trainbusting
questions:
  - {ask: may-fly, unit: F-80c, hex: C52.15, mission: trainbusting, expect: {range: 35}}
exercise:
  key: range
  rules: [1.1d]
  hints:
    - Count the hexes from the Air Entry Point, and add its number.
  wrong:
    - {answer: 5, because: Add the 30 that it took to reach the coast (1.1d).}
    - {answer: 70, because: Range is counted one way only.}
    - {answer: 36, because: The Air Entry Point's own hex is included in the 30.}
