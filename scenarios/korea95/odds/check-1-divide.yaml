format: 1
game: korea95
title: Plain odds
prompt: All three North units attack 5 Bde. Everyone is supplied. What are the odds?
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 1 Mz, side: North, type: mechanized, size: brigade, hex: 4314, cf: 3, ma: 16}
  - {id: 2 Mz, side: North, type: mechanized, size: brigade, hex: 4313, cf: 3, ma: 16}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4214, cf: 4, ma: 6}
questions:
  - {ask: attack, attackers: [4 Inf, 1 Mz, 2 Mz], targets: [4214], expect: {odds: 2:1}}
exercise:
  key: odds
  rules: [7.2]
  explain: <from cf=11> against <from cf=4> is one point short of <from cf=3:1>.
  hints:
    - Add the first number on each counter, divide, and drop what is left over.
  wrong:
    - answer: 3:1
      because: <from cf=11> ÷ <from cf=4> is <from cf=2¾>, and odds never round up.
