format: 1
game: korea95
title: Two batteries
prompt: 4 Inf attacks a hex that holds two (<from cf=4>) artillery brigades and nothing else. What is the defence?
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 1 Art, side: South, type: artillery, size: brigade, hex: 4214, cf: 4, ma: 12}
  - {id: 2 Art, side: South, type: artillery, size: brigade, hex: 4214, cf: 4, ma: 12}
questions:
  - {ask: attack, attackers: [4 Inf], targets: [4214], expect: {defence: 2}}
exercise:
  key: defence
  rules: [7.4]
  explain: Each is worth 1.
  hints:
    - Is either stacked with another type of unit?
  wrong:
    - answer: 8
      because: Guns get their full value only when stacked with another type of unit.
    - answer: 1
      because: It is 1 for each of them.
