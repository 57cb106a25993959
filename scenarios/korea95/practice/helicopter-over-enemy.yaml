format: 1
game: korea95
title: Over their heads
prompt: May 1 Avn fly straight over the North division in **4114**, and land beyond it in 4116?
like: korea95/practice/over-the-mountains
units:
  - {id: 1 Avn, side: South, type: helicopter, size: brigade, hex: 4113, cf: 6, ma: 13, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 4114, cf: 5, ma: 6}
questions:
  - {ask: move, unit: 1 Avn, path: [4114, 4115, 4116], expect: {legal: true}}
exercise:
  rules: [9.2]
  key: legal
  explain: It risks one roll of air defense fire on the way.
  hints:
    - An enemy's hex is closed to most units.
  wrong:
    - answer: false
      because: A helicopter may pass through an enemy's hex, though not stop in it.
