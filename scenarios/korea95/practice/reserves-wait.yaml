format: 1
game: korea95
title: Still mustering
prompt: It is **turn 1**. May 31R, a reserve division, move one hex along the road?
like: korea95/practice/one-hex-at-a-time
turn: 1
phase: movement
units:
  - {id: 31R, side: South, type: semi-motorized, hex: 4114, cf: 8, ma: 12, reserve: true}
  - {id: 1 Inf, side: North, type: infantry, hex: 4414, cf: 5, ma: 6}
questions:
  - {ask: move, unit: 31R, path: [4214], expect: {legal: false}}
exercise:
  rules: [17.21, 14.5]
  key: legal
  explain: It defends and retreats as usual, and is free from turn 2.
  hints:
    - What does the R in its name mean on this turn?
  wrong:
    - answer: true
      because: The one hex that any unit may move does not free a reserve on turn 1.
