format: 1
game: korea95
title: The example of 7.2
phase: combat
air-points: 0
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 8, ma: 6}
  - {id: 5 Inf, side: North, type: infantry, hex: 4314, cf: 8, ma: 6}
  - {id: 6 Inf, side: North, type: infantry, hex: 4313, cf: 7, ma: 6}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4214, cf: 4, ma: 6}
script:
  - say: "An attack is on **one hex**, and everything in it defends. Any adjacent units may join in. Add up each side and divide. With the rulebook's figures on our counters, 16 against 4 is **4:1**."
    question: {ask: attack, attackers: [4 Inf, 5 Inf], targets: [4214], expect: {attack: 16, defence: 4, odds: 4:1}}
  - predict: Attack with an 8 and the 7 instead. What are the odds of 15 against 4?
    options:
      - {text: "3:1", right: true}
      - {text: "4:1", because: "3¾ is nearly 4, but nearly does not count."}
    say: Whatever is left over after dividing is dropped.
    question: {ask: attack, attackers: [4 Inf, 6 Inf], targets: [4214], expect: {attack: 15, odds: 3:1}}
  - say: "Roll one die in that column. A low roll is bad for the attacker: here a <roll=1> is an exchange, in which both sides lose units."
    question: {ask: attack, attackers: [4 Inf, 6 Inf], targets: [4214], roll: 1, expect: {result: EX}}
  - say: A **high** roll is good. A <roll=6> throws the defender back three hexes.
    question: {ask: attack, attackers: [4 Inf, 6 Inf], targets: [4214], roll: 6, expect: {result: D3}}
