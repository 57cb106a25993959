format: 1
game: korea95
title: From the inside
prompt: 1 Cdo has tunnelled into **0404**. May it attack the weaker brigade next door, in **0405**, instead?
like: korea95/practice/infiltration-odds
phase: combat
units:
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 0404, cf: 3, ma: 6, origin: stand-in, infiltrating: tunnel}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0404, cf: 11, ma: 12}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 0405, cf: 4, ma: 6, origin: stand-in}
questions:
  - {ask: attack, attackers: [1 Cdo], targets: [0405], expect: {legal: false}}
exercise:
  rules: [12.13]
  key: legal
  explain: It fights the units in its own hex, or no one.
  hints:
    - An infiltrator has one job.
  wrong:
    - answer: true
      because: It may attack only the hex that it infiltrated.
