format: 1
game: yalu-classic
title: Who has one?
prompt: Pick every hex that lies in a UN zone.
turn: 8
map:
  corners: [0101, 0705]
  terrain: {rough: [0101, 0201, 0701, 0105]}
units:
  - {id: US2, side: UN, nation: US, hex: 0203, cf: 10, neutralized: true}
  - {id: RT, side: UN, nation: Thailand, size: battalion, hex: 0603, cf: 1}
questions:
  - {ask: zoc, side: UN, expect: {hexes: [0503, 0504, 0602, 0604, 0703, 0704]}}
exercise:
  key: hexes
  rules: [8, 16]
  explain: The Thai battalion has a full zone, and the shaken division has none.
  hints:
    - Size does not matter in Classic. Disorder does.
  wrong:
    - answer: [0103, 0104, 0202, 0204, 0303, 0304, 0503, 0504, 0602, 0604, 0703, 0704]
      because: A neutralized unit has no zone.
