format: 1
game: korea95
title: One hex, two roads
prompt: You are the North. Cut 1 ROK's supply with one move by 1 Mz.
phase: movement
phases: 1
map:
  corners: [3911, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014, 3914], [4414, 4415, 4315, 4215, 4114], [4512, 4412]]}
  places: {south-urban: [3914]}
units:
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4414, cf: 11, ma: 12}
  - {id: 1 Mz, side: North, type: mechanized, size: brigade, hex: 4312, cf: 3, ma: 16}
exercise:
  goal: [{ask: supply, unit: 1 ROK, expect: {supplied: false}}]
  solution: [{do: move, units: [1 Mz], hexes: [4213, 4113, 4114]}]
  rules: [6.1]
  explain: Both roads run through 4114 and 4014, so either hex does it.
  hints:
    - Blocking one branch leaves the other open. Where do they meet?
  wrong:
    - play: [{do: move, units: [1 Mz], hexes: [4213, 4214]}]
      because: The line just takes the eastern branch, through 4215.
