format: 1
game: forgotten-war
title: No waiting
prompt: "It is 1 October, and China enters at once. May a division be placed in B06.08, which is in China but is no supply source?"
like: forgotten-war/booklet/china/choice
date: 1950-10-01
questions:
  - {ask: infiltration, hex: B06.08, expect: {legal: true}}
exercise:
  key: legal
  rules: [2.5a, 2.5]
  hints:
    - The force does not come on like later arrivals.
  wrong:
    - {answer: false, because: "The Intervention Force sets up anywhere in China, from 1 October on (2.5a)."}
