format: 1
game: korea95
title: The reserves march
prompt: It is **turn 2**. May 31R, a reserve division, move along the road to 4214?
like: korea95/practice/reserves-wait
turn: 2
questions:
  - {ask: move, unit: 31R, path: [4214], expect: {legal: true}}
exercise:
  rules: [4]
  key: legal
  explain: From turn 2 a reserve is a division like any other.
  hints:
    - For how long are reserves held back?
  wrong:
    - answer: false
      because: Reserves are held only on turn 1 (14.5).
