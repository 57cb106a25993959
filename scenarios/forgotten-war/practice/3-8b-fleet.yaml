format: 1
game: forgotten-war
title: "Will they come?"
prompt: "You roll for the invasion fleet, with two dice each turn. It is 15 August. What is the chance that it arrives today?"
like: forgotten-war/booklet/landings/ashore
date: 1950-08-15
options: [3.8b]
questions:
  - {ask: fleet-roll, to: 1950-08-15}
exercise:
  options:
    - {text: "10 in 36", right: true}
    - {text: "None: the rolls begin in September", because: The first roll is on 15 August (3.8b).}
    - {text: "4 in 36", because: That is exactly 9. Any higher roll will do too (3.8b).}
    - {text: "21 in 36", because: That is 7 or more. The fleet needs 9 (3.8b).}
  rules: [3.8b]
  hints:
    - It needs 9 or more.
