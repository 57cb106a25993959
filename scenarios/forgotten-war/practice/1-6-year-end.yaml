format: 1
game: forgotten-war
title: Home by Christmas
prompt: "You agreed to end this campaign in 1950. It is 15 December, and turns fall on the 15th, 19th, 22nd, 26th and 29th. How many are left, this one included?"
like: forgotten-war/booklet/victory/at-the-end
scenario: 5.1
date: 1950-12-15
options: [1.6]
questions:
  - {ask: calendar, expect: {turns: 5}}
exercise:
  key: turns
  rules: [1.6]
  hints:
    - The year's last turn is played.
  wrong:
    - {answer: 4, because: "The game ends after the turn of 29 December, not before it (1.6)."}
