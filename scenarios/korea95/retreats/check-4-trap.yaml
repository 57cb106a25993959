format: 1
game: korea95
title: Shut the door
prompt: You are the North. Move **1 Cdo** so that the tanks will have **no retreat** when 4 Inf attacks. Mountains cost it <chart terrain mountain ma-6=3> and open ground <chart terrain open ma-6=1>.
phase: movement
phases: 1
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
  terrain: {mountain: [4213, 4215, 4113, 4313]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 4312, cf: 3, ma: 6}
  - {id: 1 Armd, side: South, type: armor, size: brigade, hex: 4214, cf: 4, ma: 16}
exercise:
  goal: [{ask: retreats, unit: 1 Armd, length: 1, attackers: [4 Inf], expect: {hexes: []}}]
  solution: [{do: move, units: [1 Cdo], hexes: [4212, 4112, 4113, 4114]}]
  rules: [7.7]
  explain: The mountains close four sides to armor, and your units the other two. Any retreat now destroys it.
  hints:
    - Which one hex can the tanks still enter?
    - You must stand in that hex. Going by 4212 and 4112 costs exactly <from terrain=6>.
  wrong:
    - play: [{do: move, units: [1 Cdo], hexes: [4212, 4112, 4113]}]
      because: Standing beside the road closes nothing, for there are no zones of control.
