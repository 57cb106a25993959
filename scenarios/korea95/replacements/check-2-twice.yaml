format: 1
game: korea95
title: A second time
prompt: >-
  1 ROK has already returned once. It is in supply, with open ground behind it. If it is eliminated, does it return
  again?
like: korea95/replacements/lost
turn: 9
units:
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0304, cf: 6, ma: 12, replacement: true, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
questions:
  - {ask: replacement, unit: 1 ROK, expect: {eligible: false}}
exercise:
  key: eligible
  rules: [15]
  hints:
    - The counter has only two sides.
  wrong:
    - answer: true
      because: A replacement that is eliminated is gone for good (§15).
