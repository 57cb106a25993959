format: 1
game: yalu-classic
title: No ceiling
prompt: The US 3rd attacks into clear ground with its tanks, its guns, the destroyer and two air factors. What is the modifier?
like: yalu-classic/support/pile
questions:
  - {ask: attack, attackers: [US3], targets: [0503], support: [TK1, ART1, DD], air: 2, expect: {drm: -6}}
exercise:
  key: drm
  rules: [11, 12, 13]
  explain: <from cf=1> + <from cf=2> + <from cf=1> + 2, all off the roll.
  hints:
    - Add every factor. Support makes the roll lower.
  wrong:
    - answer: -3
      because: Only Deluxe stops at 3.
    - answer: -5
      because: The destroyer is next to the unit that it supports, so it counts.
