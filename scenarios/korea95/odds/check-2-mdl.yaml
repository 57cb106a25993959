format: 1
game: korea95
title: Over the line
prompt: Three divisions of <from cf=5> attack 1 ROK across the MDL. All are supplied. What is their total?
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
  hexsides:
    mdl: [4211/4311, 4212/4311, 4212/4312, 4213/4312, 4213/4313, 4214/4313, 4214/4314, 4215/4314, 4215/4315,
      4216/4315, 4216/4316, 4217/4316, 4217/4317, 4218/4317, 4218/4318]
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 5 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 6 Inf, side: North, type: infantry, hex: 4313, cf: 5, ma: 6}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4214, cf: 11, ma: 12}
questions:
  - {ask: attack, attackers: [4 Inf, 5 Inf, 6 Inf], targets: [4214], expect: {attack: 15/2}}
exercise:
  key: attack
  rules: [7.31, 7.311]
  explain: Three times <from cf=2½> is <from cf=7½>.
  hints:
    - The MDL halves each of them. What happens to the halves?
  wrong:
    - answer: 15
      because: Units that attack through an MDL hexside are halved.
    - answer: 7
      because: Keep the fraction.
    - answer: 6
      because: You rounded each unit down. Every half is kept.
