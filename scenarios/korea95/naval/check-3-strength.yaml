format: 1
game: korea95
title: From sea and land
prompt: >-
  9 MEB attacks the beach from the sea. 2/2 joins in from the land, in supply, and the naval unit supports with <counter Navy cf=8>. What
  is the attack's strength?
like: korea95/naval/opposed
phase: combat
waiting: []
units:
  - {id: 9 MEB, side: South, type: marine, size: brigade, hex: 0602, cf: 8, ma: 6, service: us-marines, formation: 9-meb, airmobile: true, origin: stand-in, landing: 0603, supplied-by: landing}
  - {id: Navy, side: South, type: naval, hex: 0602, cf: 8, ma: 0, range: 2, far-cf: 4, far-range: 5, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0603, cf: 5, ma: 6}
  - {id: 2/2, side: South, type: airmobile-infantry, size: brigade, hex: 0604, cf: 5, ma: 6, service: us-army, formation: 2, origin: stand-in}
questions:
  - {ask: attack, attackers: [9 MEB, 2/2], targets: [0603], support: [Navy], expect: {attack: 17}}
exercise:
  key: attack
  rules: [11.352, 11.62]
  hints:
    - Only those who come from the sea pay for it.
  wrong:
    - answer: 21
      because: The marines are halved in an opposed landing (11.352).
    - answer: 29/2
      because: Units that join in overland are not halved (11.352).
    - answer: 21/2
      because: Only the marines are halved (11.352).
