format: 1
game: korea95
title: Who can support?
prompt: 4 Inf attacks 5 Bde. Which gun can **support** it?
phase: combat
phases: 1
air-points: 0
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 1 Gun, side: North, type: artillery, size: brigade, hex: 4215, cf: 6, ma: 12}
  - {id: 2 Gun, side: North, type: artillery, size: brigade, hex: 4315, cf: 6, ma: 12}
  - {id: 3 Gun, side: North, type: artillery, size: brigade, hex: 4413, cf: 6, ma: 12}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4214, cf: 4, ma: 6}
exercise:
  options:
    - {text: 1 Gun, because: "It is next to the target, so it could only join as an attacker."}
    - {text: 2 Gun, right: true}
    - {text: 3 Gun, because: "It is two hexes from the target, like 2 Gun, but it does not touch 4 Inf."}
  rules: [7.6]
  solution: [{do: attack, units: [4 Inf], hexes: [4214]}, {do: support, units: [2 Gun]}]
  explain: It touches the attacker, and does not touch the target.
  hints:
    - Measure from the attacking unit, and not from the enemy.
