format: 1
game: korea95
title: Under gas
prompt: >-
  820 Corps uses chemicals on 1 ROK. 1 Art supports the defence from the next hex, with one air point. What is the total
  defence?
like: korea95/special/chemicals
units:
  - {id: 820 Corps, side: North, type: armored-corps, hex: 0504, cf: 8, ma: 16, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0304, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
  - {id: 1 Art, side: South, type: artillery, size: brigade, hex: 0204, cf: 4, ma: 12, origin: stand-in}
questions:
  - {ask: attack, attackers: [1 Inf, 2 Inf], targets: [0304], chemical: 820 Corps, defence-support: [1 Art], defence-air: 1, expect: {defence: 21/2}}
exercise:
  key: defence
  rules: [14.4]
  hints:
    - Halve only what is in the hex.
  wrong:
    - answer: 8
      because: Supporting artillery and air points are not halved (14.4).
    - answer: 17/2
      because: Supporting artillery is not halved (14.4).
    - answer: 16
      because: The corps need not be next to the target, only to the attackers (14.4).
