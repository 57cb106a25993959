format: 1
game: korea95
title: No way back
prompt: 1 Cdo has tunnelled into 0404, and 1 ROK is told to retreat one hex. The road behind it is clear. May it retreat to **0304**?
like: korea95/practice/inside-only
units:
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 0404, cf: 3, ma: 6, origin: stand-in, infiltrating: tunnel}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0404, cf: 11, ma: 12}
  - {id: 1 Inf, side: North, type: infantry, hex: 0504, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0504, cf: 5, ma: 6}
questions:
  - {ask: retreat, unit: 1 ROK, path: [0304], expect: {legal: false}}
exercise:
  rules: [12.132]
  key: legal
  explain: So any retreat result destroys it, and it cannot be replaced.
  hints:
    - Who else is in its hex?
  wrong:
    - answer: true
      because: No South unit retreats out of a hex that a tunnel infiltrator is in.
