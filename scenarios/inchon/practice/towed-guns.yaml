format: 1
game: inchon
title: Made to fight tanks
prompt: 18AT is an **anti-tank** battalion. Does it pay the mechanized costs when it moves?
map: {corners: [0101, 0403], routes: {road: [[0102, 0202, 0302, 0402]]}}
units:
  - {id: 18AT, side: NKPA, type: anti-tank, hex: 0202, cf: 2, pr: 2, ma: 8, steps: 1}
questions:
  - {ask: counter, unit: 18AT, expect: {mechanized: false}}
exercise:
  rules: [2.7.2]
  key: mechanized
  explain: Every type but three pays as if on foot.
  hints:
    - Is there an oval in its symbol?
  wrong:
    - answer: true
      because: It fights tanks, but is not one. Only armor, mechanized infantry and self-propelled guns are mechanized.
