format: 1
game: yalu
title: The pipeline widens
prompt: It is Feb I. How many dead US Army battalions may the UN rebuild this turn?
like: yalu/new-units/un
turn: 10
schedule: []
questions:
  - {ask: replacements, side: UN, expect: {us: 2}}
exercise:
  key: us
  rules: [6.2.2.2]
  hints:
    - "The rate starts at one, and rises twice: in February and in April."
  wrong:
    - {answer: 1, because: The rate rises on Feb I itself (6.2.2.2).}
    - {answer: 3, because: Three a turn comes only in April.}
