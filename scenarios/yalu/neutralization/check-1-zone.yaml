format: 1
game: yalu
title: What is left of the line?
prompt: Pick every hex that lies in a UN zone.
map:
  corners: [0101, 0705]
  terrain: {rough: [0101, 0201, 0701, 0105]}
units:
  - {id: US2, side: UN, nation: US, hex: 0203, cf: 10, neutralized: true}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0603, cf: 3, neutralized: true}
  - {id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0603, cf: 3}
questions:
  - {ask: zoc, side: UN, expect: {hexes: [0503, 0504, 0602, 0604, 0703, 0704]}}
exercise:
  key: hexes
  rules: [14.2]
  explain: The Turks keep their zone, whatever state the regiment with them is in.
  hints:
    - Look at each unit by itself, and at every unit in the stack.
  wrong:
    - answer: [0103, 0104, 0202, 0204, 0303, 0304, 0503, 0504, 0602, 0604, 0703, 0704]
      because: Even a US division has no zone while it is neutralized (14.2).
