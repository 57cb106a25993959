format: 1
game: korea95
title: One gun for two attacks
prompt: 4 Inf will attack 5 Bde, and 5 Inf will attack 6 Bde. Move **1 Gun** to where it can support both.
phase: movement
phases: 1
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4313, cf: 5, ma: 6}
  - {id: 5 Inf, side: North, type: infantry, hex: 4315, cf: 5, ma: 6}
  - {id: 1 Gun, side: North, type: artillery, size: brigade, hex: 4514, cf: 6, ma: 12}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4213, cf: 4, ma: 6}
  - {id: 6 Bde, side: South, type: infantry, size: brigade, hex: 4216, cf: 4, ma: 6}
exercise:
  goal: [{ask: attack, attackers: [4 Inf], targets: [4213], support: [1 Gun], expect: {legal: true}}, {ask: attack, attackers: [5 Inf], targets: [4216], support: [1 Gun], expect: {legal: true}}]
  solution: [{do: move, units: [1 Gun], hexes: [4414, 4314]}]
  rules: [7.6]
  explain: 4314 touches both divisions, and neither target.
  hints:
    - Find a hex that is next to both of your divisions.
  wrong:
    - play: [{do: move, units: [1 Gun], hexes: [4414]}]
      because: From 4414 it touches 4 Inf, but not 5 Inf.
