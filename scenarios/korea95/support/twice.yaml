format: 1
game: korea95
title: Two attacks, one corps
prompt: Attack 5 Bde with 4 Inf, and then 6 Bde with 5 Inf. When you are asked for support, pick **II Corps** and then press **Support**, both times.
phase: combat
phases: 1
air-points: 0
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: II Corps, side: North, type: corps, hex: 4414, cf: 8, ma: 12}
  - {id: 4 Inf, side: North, type: infantry, hex: 4313, cf: 5, ma: 6}
  - {id: 5 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4213, cf: 4, ma: 6}
  - {id: 6 Bde, side: South, type: infantry, size: brigade, hex: 4215, cf: 4, ma: 6}
