format: 1
game: korea95
title: Behind the front
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 5 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 1 Gun, side: North, type: artillery, size: brigade, hex: 4414, cf: 6, ma: 12}
  - {id: 2 Gun, side: North, type: artillery, size: brigade, hex: 4313, cf: 6, ma: 12}
  - {id: 3 Gun, side: North, type: artillery, size: brigade, hex: 4513, cf: 6, ma: 12}
  - {id: 31R, side: South, type: semi-motorized, hex: 4214, cf: 8, ma: 12, reserve: true}
  - {id: 1 Art, side: South, type: artillery, size: brigade, hex: 4114, cf: 4, ma: 12}
script:
  - say: Artillery does not count hexes to the enemy. It **supports** from a hex next to its **own attackers** (7.6). 1 Gun adds its <from cf=6> to their <from cf=10>.
    question: {ask: attack, attackers: [4 Inf, 5 Inf], targets: [4214], support: [1 Gun], expect: {attack: 16, odds: 2:1}}
  - predict: 3 Gun is next to 1 Gun. Can it support too?
    options:
      - {text: "Yes", because: Guns cannot pass support along a chain.}
      - {text: "No", right: true}
    say: Each gun must touch a unit in the attack that is not itself artillery (7.64).
    question: {ask: attack, attackers: [4 Inf, 5 Inf], targets: [4214], support: [1 Gun, 3 Gun], expect: {legal: false}}
    units: [3 Gun]
  - predict: 2 Gun is next to the attackers, and also next to the enemy. Can it help?
    options:
      - {text: "Yes, as support", because: Support comes only from hexes that do not touch the target.}
      - {text: "Yes, as an attacker", right: true}
      - {text: "No", because: "It can, but at a price."}
    say: A gun next to the target **attacks** (7.62). It adds the same <from cf=6>, but shares any retreat or loss. 1 Gun, in support, risks nothing (7.63).
    question: {ask: attack, attackers: [4 Inf, 5 Inf, 2 Gun], targets: [4214], support: [1 Gun], expect: {attack: 22}}
    units: [2 Gun]
  - say: The defender declares second, knowing the total against him (7.61). 1 Art is next to 31R and adds <from cf=4>, which brings the odds down to <from cf=1:1>.
    question: {ask: attack, attackers: [4 Inf, 5 Inf, 2 Gun], targets: [4214], support: [1 Gun], defence-support: [1 Art], expect: {defence: 12, odds: 1:1}}
