format: 1
game: korea95
title: Across the river
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
  hexsides:
    river: [4211/4311, 4212/4311, 4212/4312, 4213/4312, 4213/4313, 4214/4313, 4214/4314, 4215/4314, 4215/4315,
      4216/4315, 4216/4316, 4217/4316, 4217/4317, 4218/4317, 4218/4318]
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 5 Inf, side: North, type: infantry, hex: 4213, cf: 5, ma: 6}
  - {id: 6 Inf, side: North, type: infantry, hex: 4317, cf: 5, ma: 6}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4214, cf: 4, ma: 6}
  - {id: 1 SF, side: South, type: airborne-commando, size: brigade, hex: 4217, cf: 3, ma: 6}
script:
  - predict: 4 Inf, a <from cf=5>, attacks over the river by the bridge. What is it worth?
    options:
      - {text: "<from cf=5>", because: "A bridge helps movement, but not an attack."}
      - {text: <from cf=2½>, right: true}
      - {text: "<from cf=2>", because: The half is kept.}
    say: A unit that attacks across a **river**, bridged or not, is halved. So is one that attacks across the **MDL** (7.311).
    question: {ask: attack, attackers: [4 Inf], targets: [4214], expect: {attack: 5/2}}
  - say: "5 Inf is already over the river, so it joins at full value. Only the units that cross are halved: <from cf=2½> + <from cf=5> is <from cf=7½>."
    question: {ask: attack, attackers: [4 Inf, 5 Inf], targets: [4214], expect: {attack: 15/2, odds: 1:1}}
  - predict: 6 Inf, another <from cf=5>, is **unsupplied** and also attacks across the river. What is it worth?
    options:
      - {text: <from cf=2½>, because: Each cause halves it again.}
      - {text: <from cf=1¼>, right: true}
      - {text: "<from cf=1>", because: Even quarters are kept.}
    say: The effects are cumulative (7.31). The commandos that it attacks are UW troops, and need no supply.
    question: {ask: attack, attackers: [6 Inf], targets: [4217], expect: {attack: 5/4, defence: 3}}
