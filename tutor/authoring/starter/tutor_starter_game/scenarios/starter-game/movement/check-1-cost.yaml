like: first-move
title: Count the cost
prompt: What would it cost Baker to go through 0203 to 0302?
questions:
  - {ask: move, unit: Baker, path: [0203, 0302], expect: {cost: 3}}
exercise:
  key: cost
  rules: [1.1]
  explain: 2 for the rough hex, and 1 for the clear.
  hints: [Look at the ground in each hex entered.]
  wrong:
    - {answer: 2, because: 0203 is rough.}
