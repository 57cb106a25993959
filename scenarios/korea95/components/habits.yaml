format: 1
game: korea95
title: One fight, four surprises
free: true
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4414, cf: 5, ma: 6}
  - {id: 5 Inf, side: North, type: infantry, hex: 4414, cf: 5, ma: 6}
  - {id: 1 Mz, side: North, type: mechanized, size: brigade, hex: 4415, cf: 3, ma: 16}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4314, cf: 11, ma: 12}
script:
  - predict: 1 Mz starts next to 1 ROK. Can it drive round it, touching it for two more hexes, to 4114?
    options:
      - {text: "No, it must stop beside the enemy", because: In many games it would. Not in this one.}
      - {text: "Yes", right: true}
    say: There are **no zones of control** (4.5). An enemy blocks its own hex and nothing else.
    play: [{do: move, units: [1 Mz], hexes: [4315, 4215, 4114]}]
    hexes: [4114]
  - predict: 1 ROK had a road to its supply when the turn began. The North now attacks it. Does it fight unsupplied?
    options:
      - {text: "Yes", right: true}
      - {text: "No, it is supplied until its own turn", because: "For combat, nobody remembers the start of the turn."}
    say: Supply is traced **at the instant of combat** (§6). 1 Mz sits on the road, so 1 ROK is halved.
    question: {ask: supply, unit: 1 ROK, expect: {supplied: false}}
  - predict: Two divisions of <from cf=5> attack the halved <from cf=11>. What are the odds?
    options:
      - {text: "<from cf=2:1>", because: "That would be <from cf=10> against <from cf=5>, with the half dropped."}
      - {text: "<from cf=1:1>", right: true}
    say: "**Fractions are kept** (7.31). <from cf=10> against <from cf=5½> falls short of <from cf=2:1>."
    question: {ask: attack, attackers: [4 Inf, 5 Inf], targets: [4314], expect: {attack: 10, defence: 11/2, odds: 1:1}}
  - predict: Which roll does the attacker hope for?
    options:
      - {text: A 1, because: On our table a <from combat=1> throws this attack back.}
      - {text: A 6, right: true}
    say: "**High rolls favour the attacker.** On our stand-in table a 6 is <result=D1>: the defender retreats a hex."
    question: {ask: attack, attackers: [4 Inf, 5 Inf], targets: [4314], roll: 6, expect: {result: D1}}
