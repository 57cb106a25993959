format: 1
game: korea95
title: By air again
prompt: 1 SF has made its one jump of the game, and is back at a base. May it go by **air transport** to the base in 0306?
like: korea95/practice/one-jump
questions:
  - {ask: may, do: air-transport, unit: 1 SF, hex: 0306, expect: {legal: true}}
exercise:
  rules: [10.1]
  key: legal
  explain: Only assaults are limited to one a game.
  hints:
    - Is this a jump?
  wrong:
    - answer: false
      because: A unit may go by air transport any number of times.
