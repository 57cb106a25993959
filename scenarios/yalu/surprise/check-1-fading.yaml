format: 1
game: yalu
title: Two weeks on
prompt: It is December II. Our table's number for this ROK division is <chart surprise rok division=4>. What is the highest roll of the die that surprises it?
like: yalu/surprise/caught
turn: 3
questions:
  - {ask: surprise, unit: ROK7, expect: {needs: 2}}
exercise:
  key: needs
  rules: [19.1.3]
  explain: December II adds 2, and 2 + 2 is still no more than <chart surprise rok division=4>.
  hints:
    - How many turns have passed since November IV?
  wrong:
    - answer: 4
      because: That was on the first turn. Each turn since adds 1 to the die.
    - answer: 3
      because: "The additions build up: it is +2 by now."
    - answer: 0
      because: Surprise lasts until December IV (19.1.1).
