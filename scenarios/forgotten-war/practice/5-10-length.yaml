format: 1
game: forgotten-war
title: "How long has Ridgeway?"
prompt: "Ridgeway Duels for Korea (5.10) has reached 1 June 1951. A month has nine turns. How many are left, this one included?"
like: forgotten-war/booklet/victory/at-the-end
scenario: 5.10
date: 1951-06-01
questions:
  - {ask: calendar, expect: {turns: 9}}
exercise:
  key: turns
  rules: [5.10]
  hints:
    - All the campaigns end on the same day.
  wrong:
    - {answer: 1, because: "It is a campaign, and runs to 29 June (5.10)."}
    - {answer: 8, because: The turn of 29 June is played too.}
