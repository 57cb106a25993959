format: 1
game: forgotten-war
title: A new year
prompt: It is 5 January 1951, and the Communist Repl roll is 8. How many Pax arrive?
like: forgotten-war/booklet/repls/where
date: 1951-01-05
questions:
  - {ask: repl-roll, side: Communist, roll: 8, expect: {pax: 2}}
exercise:
  key: pax
  rules: [2.4a]
  hints:
    - Look at the year.
  wrong:
    - {answer: 1, because: "In 1951 the roll gets +1, which makes it 9 (2.4a)."}
