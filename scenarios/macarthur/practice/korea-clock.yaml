format: 1
game: macarthur
title: The clock in Korea
prompt: In Korea, Blue is dealt **15** cards, with Game Ends beneath them, and Red is dealt **8**. How many **turns** does Red get?
like: macarthur/korea/opening
questions:
  - {ask: duration, expect: {turns: 15}}
exercise:
  rules: [korea.duration]
  key: turns
  explain: Red turns its pack over and goes on. Only Blue's pack is the clock.
  hints:
    - What does a player do when its pack runs out?
  wrong:
    - answer: 8
      because: Red's pack is turned over and used again.
    - answer: 16
      because: The game ends as soon as Blue turns Game Ends, so that card gives nobody a turn.
