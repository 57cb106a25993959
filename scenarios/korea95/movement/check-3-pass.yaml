format: 1
game: korea95
title: Tanks in the pass
prompt: The tanks stand on a mountain road, with a South brigade ahead of them. Get them to **4116**.
phase: movement
phases: 1
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
  terrain: {mountain: [4213, 4214, 4313, 4314, 4315]}
units:
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 4214, cf: 2, ma: 16}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4114, cf: 4, ma: 6}
exercise:
  goal: [{ask: unit, unit: 1 Tk, expect: {hex: 4116}}]
  solution: [{do: move, units: [1 Tk], hexes: [4314, 4414, 4415, 4416, 4316, 4216, 4116]}]
  rules: [4.3, 4.5]
  explain: They had to back out of the mountains by the road, and then go round.
  hints:
    - Tanks leave a mountain hex only through a road hexside.
    - Go north first, to 4414.
  wrong:
    - play: [{do: move, units: [1 Tk], hexes: [4215, 4115, 4116]}]
      because: 4215 is open, but tanks cannot leave a mountain except by road.
    - play: [{do: move, units: [1 Tk], hexes: [4114, 4115, 4116]}]
      because: The road south is held by the enemy.
