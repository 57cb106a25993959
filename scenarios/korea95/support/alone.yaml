format: 1
game: korea95
title: Caught without infantry
free: true
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 5 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 1 Gun, side: North, type: artillery, size: brigade, hex: 4313, cf: 6, ma: 12}
  - {id: 1 Art, side: South, type: artillery, size: brigade, hex: 4214, cf: 4, ma: 12}
  - {id: 2 Art, side: South, type: artillery, size: brigade, hex: 4114, cf: 4, ma: 12}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4113, cf: 4, ma: 6}
script:
  - say: Artillery and corps can never attack **by themselves** (7.4).
    question: {ask: attack, attackers: [1 Gun], targets: [4214], expect: {legal: false, cites: 7.4}}
  - predict: 1 Art, a (<from cf=4>), is attacked alone. What does it defend with?
    options:
      - {text: "<from cf=4>", because: The brackets mean that it needs other troops for that.}
      - {text: "<from cf=1>", right: true}
    say: Without other troops, artillery defends with **1**. So does an empty corps.
    question: {ask: attack, attackers: [4 Inf, 5 Inf], targets: [4214], expect: {defence: 1}}
  - say: A second gun is no escort. Each is worth 1.
    play: [{do: move, units: [2 Art], hexes: [4214]}]
    question: {ask: attack, attackers: [4 Inf, 5 Inf], targets: [4214], expect: {defence: 2}}
  - predict: Now 5 Bde, a <from cf=4>, joins them. What is the defence?
    options:
      - {text: "<from cf=6>", because: "With an escort, the guns are no longer worth just 1."}
      - {text: "<from cf=12>", right: true}
    say: Stacked with any other kind of unit, guns defend at **full value** (14.1).
    play: [{do: move, units: [5 Bde], hexes: [4214]}]
    question: {ask: attack, attackers: [4 Inf, 5 Inf], targets: [4214], expect: {defence: 12}}
