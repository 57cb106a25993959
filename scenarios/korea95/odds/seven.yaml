format: 1
game: korea95
title: The example of 7.31
prompt: Attack 31 Inf with 4 Inf. Before you click, work out the odds of 7 against half of 7.
turn: 1
phase: combat
phases: 1
air-points: 0
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314]]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 7, ma: 6}
  - {id: 31 Inf, side: South, type: infantry, size: division, hex: 4214, cf: 7, ma: 6}
questions:
  - {ask: attack, attackers: [4 Inf], targets: [4214], expect: {attack: 7, defence: 7/2, odds: 2:1}}
