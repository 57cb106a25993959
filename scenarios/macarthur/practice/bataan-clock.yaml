format: 1
game: macarthur
title: The clock on Bataan
prompt: In Bataan, Blue is dealt **12** cards. Game Ends goes under its pack the **second** time that it is turned over. How many **turns** must Blue last?
like: macarthur/peninsula/check-3-one
questions:
  - {ask: duration, expect: {turns: 36}}
exercise:
  rules: [bataan.duration]
  key: turns
  explain: Two turnings-over make three passes through the pack.
  hints:
    - How many cards has Blue used when it turns the pack over for the second time?
  wrong:
    - answer: 24
      because: That is when Game Ends goes under the pack, with twelve cards still on top of it.
