format: 1
game: korea95
title: Attacker loss
prompt: Three divisions of <from cf=5> attack 5 Bde, a <from cf=4>, which has a (<from cf=4>) in support. The result is **AE**. What value does the North owe?
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 5 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 6 Inf, side: North, type: infantry, hex: 4313, cf: 5, ma: 6}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4214, cf: 4, ma: 6}
  - {id: 1 Art, side: South, type: artillery, size: brigade, hex: 4114, cf: 4, ma: 12}
questions:
  - {ask: losses, attackers: [4 Inf, 5 Inf, 6 Inf], target: 4214, result: AE, expect: {attacker: 4}}
exercise:
  key: attacker
  rules: [7.5]
  explain: It owes <from cf=4>, and having nothing smaller must pay with a division of <from cf=5>.
  hints:
    - Look only at what is in the defending hex.
  wrong:
    - answer: 15
      because: AE does not wipe out the attack. It costs the defender's printed value.
    - answer: 8
      because: Supporting artillery is left out of the count.
    - answer: 5
      because: It will have to give up a <from cf=5>, but the amount owed is the defender's value.
