format: 1
game: forgotten-war
title: An average July turn
prompt: It is 12 July, and the supply roll is 7. How many SP arrive?
like: forgotten-war/booklet/red-supply/sources
date: 1950-07-12
questions:
  - {ask: supply-roll, roll: 7, expect: {sp: 5/2}}
exercise:
  key: sp
  rules: [2.2]
  hints:
    - Use the June to September column. You can type a half as 0.5.
  wrong:
    - {answer: 4, because: That is the column for October onwards.}
    - {answer: 3/2, because: No PPZ applies only once the Pusan Perimeter has been abandoned.}
