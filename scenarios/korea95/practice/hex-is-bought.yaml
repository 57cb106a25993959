format: 1
game: korea95
title: Bought and paid for
prompt: 1 Inf and 2 Inf attack, and the result is **AX**. 2 Inf is lost. May 1 Inf, which survives, **advance** into 4214?
like: korea95/practice/nothing-vacated
questions:
  - {ask: advance, unit: 1 Inf, path: [4214], attackers: [1 Inf, 2 Inf], target: 4214, result: AX, lose: [2 Inf], expect: {legal: true}}
exercise:
  rules: [7.82]
  key: legal
  explain: An AX costs the attacker, but drives the defender back a hex.
  hints:
    - What has the result done to the defender?
  wrong:
    - answer: false
      because: After an AX the defenders retreat, and the survivors may follow (7.5).
