format: 1
game: korea95
title: Tanks by the roadside
prompt: The North is setting up. May **1 Tk** start in **0504**, right on the demarcation line?
like: korea95/practice/tanks-in-the-hills
questions:
  - {ask: may, do: place, unit: 1 Tk, hex: 0504, expect: {legal: true}}
exercise:
  rules: [17.12]
  key: legal
  explain: The North may start as far forward as it likes.
  hints:
    - Which side must keep its small units back from the line?
  wrong:
    - answer: false
      because: It is the South's code C units that may not start on the line (17.11).
