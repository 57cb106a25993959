format: 1
game: korea95
title: Inside and outside
prompt: 1 Cdo has tunnelled into 0404. It attacks with the three divisions. What is the attack's strength?
like: korea95/infiltration/tunnel
phase: combat
units:
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 0404, cf: 3, ma: 6, origin: stand-in, infiltrating: tunnel}
  - {id: 31R ROK, side: South, type: semi-motorized, hex: 0404, cf: 8, ma: 12, reserve: true, replacement-cf: 4, origin: front-printed}
  - {id: 1 Inf, side: North, type: infantry, hex: 0504, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0504, cf: 5, ma: 6}
  - {id: 3 Inf, side: North, type: infantry, hex: 0503, cf: 5, ma: 6}
questions:
  - {ask: attack, attackers: [1 Cdo, 1 Inf, 2 Inf, 3 Inf], targets: [0404], expect: {attack: 21/2}}
exercise:
  key: attack
  rules: [12.131]
  hints:
    - Who is attacking across the MDL, and who is not?
  wrong:
    - answer: 18
      because: The tunnel does nothing for the divisions, which are still halved (12.131).
    - answer: 9
      because: The infiltrator is not halved (12.131).
    - answer: 10
      because: Keep the fraction (7.31).
