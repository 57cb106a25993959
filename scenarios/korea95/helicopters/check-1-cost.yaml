format: 1
game: korea95
title: Count the flight
prompt: How many MP does this flight cost?
like: korea95/helicopters/radius
questions:
  - {ask: move, unit: 1 Avn, path: [0306, 0406, 0506, 0606], expect: {cost: 7}}
exercise:
  key: cost
  rules: [9.1]
  hints:
    - Ignore the terrain. Look only at which side of the MDL each hex is on.
  wrong:
    - answer: 4
      because: Each hex of North Korea costs 2 (9.1).
    - answer: 8
      because: The first hex, 0306, is in South Korea and costs 1 (9.1).
