format: 1
game: yalu
title: Not into the bag
prompt: The 9th must retreat. Neither side of the inlet is in the Chinese zone. May it go west, by 0304 to 0204?
turn: 7
map:
  corners: [0101, 0705]
  terrain: {sea: [0404, 0105-0405], rough: [0101, 0201, 0202]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3}
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
questions:
  - {ask: retreat, unit: 9/2, path: [0304, 0204], expect: {legal: false}}
exercise:
  key: legal
  rules: [10.3.6]
  hints:
    - Would it have a supply line there? Would it anywhere else?
  wrong:
    - answer: true
      because: It would be isolated there, and a retreat to the east keeps it in supply (10.3.6).
