format: 1
game: korea95
title: The smaller side
prompt: 4 Inf, a <from cf=5>, attacks 1 ROK, an <from cf=11>, with <from cf=12> points of artillery in support. The result is **EX**. What is lost?
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 1 Gun, side: North, type: artillery, size: brigade, hex: 4414, cf: 6, ma: 12}
  - {id: 2 Gun, side: North, type: artillery, size: brigade, hex: 4414, cf: 6, ma: 12}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4214, cf: 11, ma: 12}
questions:
  - {ask: losses, attackers: [4 Inf], target: 4214, result: EX, lose: [1 Gun], expect: {attacker: 5, defender: 5, legal: false}}
exercise:
  options:
    - {text: "1 ROK, 4 Inf and one gun", because: Support neither counts in an exchange nor pays for one.}
    - {text: Only 4 Inf, because: The larger side must lose at least as much.}
    - {text: 4 Inf and 1 ROK, right: true}
  rules: [7.5, 7.63]
  explain: 4 Inf is the smaller side. The South owes <from cf=5>, and has only an <from cf=11> to pay with.
  hints:
    - Compare the printed values without the support. Can the South make change?
