format: 1
game: korea95
title: Fan out
prompt: 4 Inf attacks across the river and gets a **D2**. 5 Bde retreats out of the way. Pick every hex where 4 Inf could end an advance.
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
  hexsides:
    river: [4211/4311, 4212/4311, 4212/4312, 4213/4312, 4213/4313, 4214/4313, 4214/4314, 4215/4314, 4215/4315,
      4216/4315, 4216/4316, 4217/4316, 4217/4317, 4218/4317, 4218/4318]
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4315, cf: 5, ma: 6}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4215, cf: 4, ma: 6}
  - {id: 6 Bde, side: South, type: infantry, size: brigade, hex: 4216, cf: 4, ma: 6}
questions:
  - {ask: advances, unit: 4 Inf, attackers: [4 Inf], target: 4215, result: D2, expect: {hexes: [4114, 4115, 4214, 4215]}}
exercise:
  key: hexes
  rules: [7.82, 7.83]
  explain: It may stop in 4215, or go one more hex to any neighbour that is not held by the enemy or back over the river.
  hints:
    - Start with the defending hex. Need it go further?
  wrong:
    - answer: [4114, 4115, 4214]
      because: It need not use its whole advance, so 4215 counts too.
    - answer: [4114, 4115, 4214, 4215, 4314]
      because: 4314 is back across the river, and there is no bridge on that hexside.
