format: 1
game: korea95
title: Out over the river
prompt: 1 Avn must retreat one hex. An **unbridged river** lies between it and 4114. May it retreat there?
phase: combat
map: {corners: [4011, 4518], hexsides: {river: [4111/4211, 4111/4212, 4112/4212, 4112/4213, 4113/4213, 4113/4214, 4114/4214, 4114/4215, 4115/4215, 4115/4216, 4116/4216, 4116/4217, 4117/4217, 4117/4218, 4118/4218]}, places: {south-urban: [4014]}}
units:
  - {id: 1 Avn, side: South, type: helicopter, size: brigade, hex: 4214, cf: 6, ma: 13, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
questions:
  - {ask: retreat, unit: 1 Avn, path: [4114], expect: {legal: true}}
exercise:
  rules: [9.4]
  key: legal
  explain: A helicopter fights as a ground unit, but no terrain bars its retreat.
  hints:
    - In what one way is a helicopter not a ground unit in combat?
  wrong:
    - answer: false
      because: The river would stop a ground unit (7.7), but not a helicopter.
