format: 1
game: inchon
title: Spades for everyone?
prompt: The NKPA's security guards are no engineers, and are poor troops. May they start an **improved position** here?
turn: 3
side: NKPA
phase: movement
map: {corners: [0101, 0705], terrain: {hill: [0503]}}
units:
  - {id: guards, side: NKPA, type: security, hex: 0503, cf: 2, pr: 2, ma: 8, steps: 1}
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0203, cf: 7, pr: 5, ma: 10}
questions:
  - {ask: build, unit: guards, expect: {legal: true}}
exercise:
  rules: [13.1]
  key: legal
  explain: Every land unit can dig, except artillery and armor.
  hints:
    - The rule lists those who cannot, and the list is short.
  wrong:
    - answer: false
      because: It takes no engineers, and no particular quality.
