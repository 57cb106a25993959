format: 1
game: yalu
title: No room on the way
prompt: The 9th must retreat. May it go through 0404, where two US divisions stand, to 0405?
turn: 7
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3}
  - {id: US2, side: UN, nation: US, hex: 0404, cf: 10}
  - {id: US3, side: UN, nation: US, hex: 0404, cf: 10}
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
questions:
  - {ask: retreat, unit: 9/2, path: [0404, 0405], expect: {legal: false}}
exercise:
  key: legal
  rules: [7.2.7]
  hints:
    - A retreat is not the Movement Phase.
  wrong:
    - answer: true
      because: A retreat may not overstack a hex, even in passing (7.2.7).
