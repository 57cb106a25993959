format: 1
game: korea95
title: Find 2:1
prompt: From here the river halves both divisions. Move so that they can attack 5 Bde at **<from cf=2:1>**.
phase: movement
phases: 1
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
  hexsides:
    river: [4211/4311, 4212/4311, 4212/4312, 4213/4312, 4213/4313, 4214/4313, 4214/4314, 4215/4314, 4215/4315,
      4216/4315, 4216/4316, 4217/4316, 4217/4317, 4218/4317, 4218/4318]
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 5 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4214, cf: 4, ma: 6}
exercise:
  goal: [{ask: attack, attackers: [4 Inf, 5 Inf], targets: [4214], expect: {odds: 2:1}}]
  solution: [{do: move, units: [4 Inf], hexes: [4215]}, {do: move, units: [5 Inf], hexes: [4215]}]
  rules: [7.31, 7.311]
  explain: With no zones of control, they simply cross beside the enemy. In 4215 they are still in reach of their road.
  hints:
    - You need <from cf=8> points. Cross the river, but stay within two hexes of your own stretch of road.
  wrong:
    - play: [{do: move, units: [4 Inf], hexes: [4215]}]
      because: <from cf=5> + <from cf=2½> is <from cf=7½>, half a point short.
