format: 1
game: inchon
title: Guns on tracks
prompt: 1/308 is **self-propelled** artillery. Does it pay the mechanized costs when it moves?
map: {corners: [0101, 0403], routes: {road: [[0102, 0202, 0302, 0402]]}}
units:
  - {id: 1/308, side: NKPA, type: self-propelled-artillery, hex: 0202, cf: 3, pr: 3, ma: 12, range: 6}
questions:
  - {ask: counter, unit: 1/308, expect: {mechanized: true}}
exercise:
  rules: [2.7.1]
  key: mechanized
  explain: Armor, mechanized infantry and self-propelled guns are the three mechanized types.
  hints:
    - Is there an oval in its symbol?
  wrong:
    - answer: false
      because: Other artillery is not mechanized, but guns on their own tracks are.
