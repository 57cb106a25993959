format: 1
game: yalu
title: Everything we have
prompt: The Marines assault a **mountain**, with the artillery (<from cf=2>) and the battleship (<from cf=3>) in support. What is the total modifier?
map:
  corners: [0101, 0705]
  terrain: {sea: [0701-0705, 0604, 0605], mountain: [0402, 0302, 0301], rough: [0401, 0201]}
units:
  - {id: 1Mar, side: UN, nation: US, type: marine, hex: 0503, cf: 12}
  - {id: ART1, side: UN, nation: US, type: artillery, size: battalion, hex: 0503, cf: 2}
  - {id: BB, side: UN, nation: US, type: bb, hex: 0702, cf: 3}
  - {id: 79, side: Communist, nation: PVA, hex: 0402, cf: 4, army: 27}
questions:
  - {ask: attack, attackers: [1Mar], targets: [0402], support: [ART1, BB], expect: {drm: -1}}
exercise:
  key: drm
  rules: [12.1.4]
  hints:
    - The mountain is +<chart terrain mountain assault=2>. How much support can one roll use?
  wrong:
    - {answer: -3, because: "Only 3 support factors count, and the mountain still adds <chart terrain mountain assault=2> (12.1.4)."}
