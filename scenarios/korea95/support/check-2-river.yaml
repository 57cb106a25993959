format: 1
game: korea95
title: Guns and rivers
prompt: Two divisions of <from cf=5> attack across the river, with the corps' (<from cf=8>) in support. What is the total?
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
  hexsides:
    river: [4211/4311, 4212/4311, 4212/4312, 4213/4312, 4213/4313, 4214/4313, 4214/4314, 4215/4314, 4215/4315,
      4216/4315, 4216/4316, 4217/4316, 4217/4317, 4218/4317, 4218/4318]
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 5 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: II Corps, side: North, type: corps, hex: 4414, cf: 8, ma: 12}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4214, cf: 4, ma: 6}
questions:
  - {ask: attack, attackers: [4 Inf, 5 Inf], targets: [4214], support: [II Corps], expect: {attack: 13}}
exercise:
  key: attack
  rules: [7.311, 7.6]
  explain: <from cf=2½> + <from cf=2½> + <from cf=8>.
  hints:
    - Shells do not have to wade.
  wrong:
    - answer: 9
      because: The river does not halve support.
    - answer: 18
      because: The two divisions are halved by the river, even at a bridge.
