format: 1
game: macarthur
title: The clock in New Guinea
prompt: In New Guinea, Blue is dealt **10** cards. Game Ends goes under its pack when that is turned over. What is the most **turns** that Blue can have?
like: macarthur/practice/kokoda-trail
questions:
  - {ask: duration, expect: {turns: 20}}
exercise:
  rules: [new-guinea.duration]
  key: turns
  explain: Blue goes through its ten cards twice.
  hints:
    - Game Ends is not in the pack the first time through.
  wrong:
    - answer: 10
      because: Game Ends goes in only when the pack is turned over.
    - answer: 13
      because: That is the size of Red's pack, which is not the clock.
