format: 1
game: yalu
title: The garrison's second life
prompt: It is Dec III. Two turns ago a US garrison with a circled 2 was shipped out. How many dead US Army battalions may the UN rebuild this turn, in all?
side: UN
phase: reinforcement
turn: 4
garrison-battalions: [4, 4]
control: {UN: [0203, 0402]}
map:
  corners: [0101, 0705]
  terrain: {sea: [0101-0105, 0204, 0205], rough: [0601, 0701, 0702]}
  routes: {road: [[0203, 0303, 0402, 0503, 0603, 0704, 0705]]}
  places: {seoul: [0402], inchon: [0203], port: [0203], to-pusan: [0705]}
  labels: {0402: Seoul, 0203: Inchon, 0705: To Pusan}
units:
  - {id: 29Br, side: UN, nation: UK, size: brigade, hex: 0502, cf: 4}
dead:
  - {id: 1/9/2, side: UN, nation: US, size: battalion, hex: 0402, cf: 1}
  - {id: 2/9/2, side: UN, nation: US, size: battalion, hex: 0402, cf: 1}
  - {id: 3/9/2, side: UN, nation: US, size: battalion, hex: 0402, cf: 1}
questions:
  - {ask: replacements, side: UN, expect: {us: 3}}
exercise:
  key: us
  rules: [6.2.2.5]
  hints:
    - Start from the usual rate for December.
  wrong:
    - answer: 1
      because: The garrison adds its circled number, two turns after it leaves (6.2.2.5).
    - answer: 2
      because: The garrison's two come on top of the usual one (6.2.2.5).
