format: 1
game: yalu-classic
title: Two hexes inland
prompt: The cruiser has a factor of <counter CA cf=2>. May it bombard the 79th, two hexes away?
turn: 7
side: UN
phase: bombardment
map:
  corners: [0101, 0705]
  terrain: {sea: [0601-0705], rough: [0101, 0201, 0202]}
units:
  - {id: CA, side: UN, nation: US, type: ca, hex: 0603, cf: 2}
  - {id: 79, side: Communist, nation: PVA, hex: 0403, cf: 4, army: 27}
questions:
  - {ask: bombard, target: 0403, support: [CA], expect: {legal: true}}
exercise:
  key: legal
  rules: [12]
  hints:
    - A ship's factor has a second use.
  wrong:
    - answer: false
      because: Its range equals its factor (§12).
