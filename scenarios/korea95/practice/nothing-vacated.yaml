format: 1
game: korea95
title: A bloody draw
prompt: 1 Inf and 2 Inf attack, and the result is **AE**. 2 Inf is lost. May 1 Inf, which survives, **advance** into 4214?
like: korea95/practice/beaten-once
units:
  - {id: 1 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4214, cf: 4, ma: 6, origin: stand-in}
questions:
  - {ask: advance, unit: 1 Inf, path: [4214], attackers: [1 Inf, 2 Inf], target: 4214, result: AE, lose: [2 Inf], expect: {legal: false}}
exercise:
  rules: [7.8]
  key: legal
  explain: There is an advance only when combat has emptied a hex.
  hints:
    - What has the result done to the defender?
  wrong:
    - answer: true
      because: An AE leaves the defender where it is. It is an AX that buys the hex (7.5).
