format: 1
game: korea95
title: The price of an AX
prompt: >-
  The attack on the <from cf=8>-point reserve division in this urban hex rolls an **AX**. What printed value must the North lose,
  at least?
like: korea95/militia/check-1-defence
units:
  - {id: 31R ROK, side: South, type: semi-motorized, hex: 0304, cf: 8, ma: 12, reserve: true, replacement-cf: 4, origin: front-printed}
  - {id: 1 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
  - {id: 3 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
  - {id: 4 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
questions:
  - {ask: losses, attackers: [1 Inf, 2 Inf, 3 Inf, 4 Inf], target: 0304, result: AX, expect: {attacker: 10}}
exercise:
  key: attacker
  rules: [13.2]
  hints:
    - The attacker matches everything that defends the hex.
  wrong:
    - answer: 8
      because: Militia counts in the value of an AX (13.2).
    - answer: 9
      because: An urban hex's militia is worth 2 (§13).
