format: 1
game: korea95
title: Pushed and cut off
prompt: 31R, an 8, was **displaced** earlier in this phase, and is now **unsupplied** too. What does it defend with?
phase: combat
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4414, cf: 5, ma: 6}
  - {id: 1 Mz, side: North, type: mechanized, size: brigade, hex: 4114, cf: 3, ma: 16}
  - {id: 31R, side: South, type: semi-motorized, hex: 4314, cf: 8, ma: 12, reserve: true, displaced: true}
questions:
  - {ask: attack, attackers: [4 Inf], targets: [4314], expect: {defence: 2}}
exercise:
  key: defence
  rules: [7.72, 7.312]
  explain: It is halved once for each.
  hints:
    - Halvings pile up.
  wrong:
    - answer: 4
      because: The usual modifiers apply on top of the halving for displacement.
    - answer: 0
      because: A displaced unit still fights. It is a unit that lost a battle and retreated that adds nothing.
