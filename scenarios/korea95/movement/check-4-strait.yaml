format: 1
game: korea95
title: Over the strait
prompt: A channel of **sea** runs down the map. What is the cheapest move for 4 Inf to **4416**, on the far shore? Open ground and roads cost it <from terrain=1>.
map:
  corners: [4011, 4518]
  routes: {road: [[4512, 4412, 4312, 4213, 4214, 4215, 4216]]}
  hexsides:
    sea: [4014/4015, 4114/4115, 4114/4015, 4114/4215, 4214/4215, 4314/4315, 4314/4215, 4314/4415, 4414/4415,
      4514/4515, 4514/4415]
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4414, cf: 5, ma: 6}
questions:
  - {ask: get-to, unit: 4 Inf, hex: 4416, expect: {cost: 5}}
exercise:
  key: cost
  rules: [4.4]
  explain: It goes by 4314, 4214, 4215 and 4315. A road over a sea hexside is a long bridge, and costs only the road rate.
  hints:
    - Look for the one place where a road crosses the water.
  wrong:
    - answer: 3
      because: That is sea, not a river. Ground units cross it only by a long bridge.
    - answer: 6
      because: A long bridge costs nothing extra.
