format: 1
game: korea95
title: Cut it, then hit it
phase: combat
phases: 1
air-points: 0
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014], [4512, 4412, 4312, 4212]]}
  places: {south-urban: [4014]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4414, cf: 5, ma: 6}
  - {id: 5 Inf, side: North, type: infantry, hex: 4414, cf: 5, ma: 6}
  - {id: 1 Mz, side: North, type: mechanized, size: brigade, hex: 4113, cf: 3, ma: 16}
  - {id: 2 Mz, side: North, type: mechanized, size: brigade, hex: 4113, cf: 3, ma: 16}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4314, cf: 11, ma: 12}
  - {id: 1 Art, side: South, type: artillery, size: brigade, hex: 4114, cf: 4, ma: 12}
script:
  - say: The North's Combat Phase begins, and 1 ROK is supplied. An attack on it now would be <from cf=10> against <from cf=11>, which is <from cf=1:2>.
    question: {ask: attack, attackers: [4 Inf, 5 Inf], targets: [4314], expect: {defence: 11, odds: 1:2}}
  - say: So the North starts elsewhere. It destroys the guns on the road, and **advances** into their hex.
    play: [{do: attack, units: [1 Mz, 2 Mz], hexes: [4114]}, {roll: 4}, {do: advance, units: [1 Mz], hexes: [4114]}, done]
  - predict: Now it attacks 1 ROK, in the same phase. What does the division defend with?
    options:
      - {text: "<from cf=11>", because: "It was supplied when the phase began, but that is not when you look."}
      - {text: <from cf=5½>, right: true}
      - {text: "<from cf=5>", because: The half is kept (7.31).}
    say: Supply is traced **at the instant of combat**, and the road is now cut. The odds have risen to <from cf=1:1>.
    question: {ask: attack, attackers: [4 Inf, 5 Inf], targets: [4314], expect: {defence: 11/2, odds: 1:1}}
