format: 1
game: korea95
title: The first turn
prompt: It is turn 1, and 31R ROK is a reserve division. May it attack 1 Cdo?
like: korea95/special/brigades
side: South
phase: combat
units:
  - {id: 31R ROK, side: South, type: semi-motorized, hex: 0304, cf: 8, ma: 12, reserve: true, replacement-cf: 4, origin: front-printed}
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 0305, cf: 3, ma: 6, origin: stand-in}
questions:
  - {ask: attack, attackers: [31R ROK], targets: [0305], expect: {legal: false}}
exercise:
  key: legal
  rules: [14.5]
  hints:
    - It would not have to move. Is that all that the rule forbids?
  wrong:
    - answer: true
      because: On turn 1 a reserve may neither move nor attack (14.5).
