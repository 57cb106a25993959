format: 1
game: korea95
title: A crowded road
phase: combat
phases: 1
air-points: 0
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4414, cf: 5, ma: 6}
  - {id: 5 Inf, side: North, type: infantry, hex: 4414, cf: 5, ma: 6}
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 4113, cf: 3, ma: 6}
  - {id: 2 Cdo, side: North, type: commando, size: brigade, hex: 4113, cf: 3, ma: 6}
  - {id: 31R, side: South, type: semi-motorized, hex: 4314, cf: 8, ma: 12, reserve: true}
  - {id: 3/2, side: South, type: mechanized, size: brigade, hex: 4214, cf: 7, ma: 16, service: us-army}
  - {id: 32R, side: South, type: semi-motorized, hex: 4214, cf: 8, ma: 12, reserve: true}
script:
  - say: 31R suffers a **<result=D1>**. The road is its cheapest way back, but 4214 already holds a division and a brigade.
    play: [{do: attack, units: [4 Inf, 5 Inf], hexes: [4314]}, {roll: 5}, {do: retreat, units: [31R], hexes: [4214]}]
  - say: "So 32R is **displaced**: it retreats one hex by the same five restrictions, and could push another unit in turn. If any unit in the chain had nowhere to go, none would move and 31R would be eliminated (7.72)."
    play: [{do: displace, units: [32R], hexes: [4114]}, done]
  - predict: The commandos could now attack 4214, which holds 3/2, a <from cf=7>, and 31R, an <from cf=8>. What would it defend with?
    options:
      - {text: "<from cf=7>", right: true}
      - {text: "<from cf=15>", because: 31R has already retreated in this phase.}
    say: A unit that has retreated **adds nothing**. Yet it shares any retreat, and dies if the real defenders are wiped out (7.71).
    question: {ask: attack, attackers: [1 Cdo, 2 Cdo], targets: [4214], expect: {defence: 7}}
  - predict: Or they could attack 32R, an <from cf=8>, which was displaced. What would it defend with?
    options:
      - {text: "<from cf=8>", because: Being pushed aside has a price.}
      - {text: "<from cf=4>", right: true}
      - {text: "<from cf=0>", because: That is for the unit that lost the battle.}
    say: A displaced unit defends at **half value** for the rest of the phase, with no artillery, air or naval support (7.72).
    question: {ask: attack, attackers: [1 Cdo, 2 Cdo], targets: [4114], expect: {defence: 4}}
