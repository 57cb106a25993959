format: 1
game: inchon
title: The earliest flight
prompt: Suppose that the UN could seize Kimpo on turn 1. What is the first **turn** on which the 187th may fly in?
like: inchon/practice/paratroops-fly-in
turn: 1
questions:
  - {ask: arrival, unit: 1/187, expect: {turn: 2}}
exercise:
  rules: [7.10.1, 7.10]
  key: turn
  explain: The schedule holds it back for one turn, whatever the UN controls.
  hints:
    - Has the Invasion Turn a New Units Phase?
  wrong:
    - answer: 1
      because: The schedule does not release it on the Invasion Turn.
    - answer: 5
      because: That is the Missouri's turn (7.5).
