format: 1
game: korea95
title: Over the strait
prompt: A channel of sea runs between these hexes. Get 4 Inf to **4416** on the far shore.
phase: movement
phases: 1
map:
  corners: [4011, 4518]
  routes: {road: [[4512, 4412, 4312, 4213, 4214, 4215, 4216]]}
  hexsides:
    sea: [4014/4015, 4114/4115, 4114/4015, 4114/4215, 4214/4215, 4314/4315, 4314/4215, 4314/4415, 4414/4415,
      4514/4515, 4514/4415]
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4414, cf: 5, ma: 6}
exercise:
  goal: [{ask: unit, unit: 4 Inf, expect: {hex: 4416}}]
  solution: [{do: move, units: [4 Inf], hexes: [4314, 4214, 4215, 4315, 4416]}]
  rules: [4.4]
  explain: A road over a sea hexside is a long bridge, and costs only the road rate.
  hints:
    - Look for the one place where a road crosses the water.
  wrong:
    - play: [{do: move, units: [4 Inf], hexes: [4415, 4416]}]
      because: That is sea, not a river. Ground units cross it only by a long bridge.
