format: 1
game: korea95
title: Behind the line
prompt: The North is setting up. 1 Inf has no hex printed on it. May it start in **0606**, well back from the line?
like: korea95/practice/extra-commandos
questions:
  - {ask: may, do: place, unit: 1 Inf, hex: 0606, expect: {legal: true}}
exercise:
  rules: [17.12, 17]
  key: legal
  explain: The North's free units go anywhere in North Korea.
  hints:
    - Which side has set-up codes?
  wrong:
    - answer: false
      because: It is the South's regular divisions that must start on the line (17.11).
