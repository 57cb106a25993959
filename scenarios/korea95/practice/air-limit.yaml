format: 1
game: korea95
title: A crowded sky
prompt: It is turn 5 of **scenario 5**, and the South has 15 air points. What is the most that may join **one combat**?
like: korea95/practice/one-hex-at-a-time
turn: 5
scenario: 5
air-points: 15
questions:
  - {ask: air, expect: {limit: 4}}
exercise:
  rules: [8.21]
  key: limit
  explain: The limit is 3 on turn 1, and all through scenarios 1 and 3. Otherwise it is 4.
  hints:
    - The limit is small, and grows by one once American air power has built up.
  wrong:
    - answer: 3
      because: That is the limit on turn 1, and in scenarios 1 and 3.
    - answer: 15
      because: There is a limit for each combat, however many points are left.
