format: 1
game: forgotten-war
title: How long is it?
prompt: On the Naktong runs from 5 August to 29 August. How many turns is that, counting both?
like: forgotten-war/booklet/weather/august
questions:
  - {ask: calendar, from: 1950-08-05, to: 1950-08-29, expect: {turns: 8}}
exercise:
  key: turns
  rules: [1.1f]
  hints:
    - "List them: the 5th, the 8th, the 12th…"
  wrong:
    - {answer: 7, because: Count the first turn as well as the last.}
    - {answer: 9, because: "A whole month has nine, and this one starts on its second."}
