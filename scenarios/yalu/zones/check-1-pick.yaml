format: 1
game: yalu
title: Mark the zones
prompt: Pick every hex that lies in a UN zone.
map:
  corners: [0101, 0805]
  terrain: {rough: [0101, 0201, 0202, 0701, 0801]}
  hexsides: {estuary: [0203/0204, 0203/0104]}
units:
  - {id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0203, cf: 3}
  - {id: 2/ROK6, side: UN, nation: ROK, size: regiment, hex: 0502, cf: 1}
  - {id: US2, side: UN, nation: US, hex: 0704, cf: 10, neutralized: true}
questions:
  - {ask: zoc, side: UN, expect: {hexes: [0103, 0202, 0303, 0304]}}
exercise:
  key: hexes
  rules: [8.1.2, 8.2.1]
  explain: Only the Turks have a zone, and the estuary takes two hexes out of it.
  hints:
    - Two of these three units have no zone.
    - Look for wide water on the hexsides round the third.
  wrong:
    - {answer: [0103, 0104, 0202, 0204, 0303, 0304], because: No zone crosses an estuary (8.2.1).}
    - {answer: [0103, 0202, 0303, 0304, 0401, 0402, 0501, 0503, 0601, 0602], because: A lone ROK regiment has no zone (8.1.2).}
