format: 1
game: forgotten-war
title: Moscow's share
prompt: "Option 4.8 is in use. It is July, and a supply roll of 9 shows 3 SP on the table. How many SP arrive?"
like: forgotten-war/booklet/wider/soviet-on
questions:
  - {ask: supply-roll, roll: 9, expect: {sp: 4}}
exercise:
  key: sp
  rules: [4.8]
  hints:
    - The option adds to every roll.
  wrong:
    - {answer: 3, because: Soviet support adds 1 SP each turn (4.8).}
    - {answer: 13/4, because: "It adds a whole SP, not a token (4.8)."}
