format: 1
game: korea95
title: Tanks in the pass
prompt: The tanks stand on a mountain road, with a South brigade ahead. What is the cheapest move to **4116**? A road hex costs them <chart terrain road ma-16=1>, and open ground <chart terrain open ma-16=2>.
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
  terrain: {mountain: [4213, 4214, 4313, 4314, 4315]}
units:
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 4214, cf: 2, ma: 16}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4114, cf: 4, ma: 6}
questions:
  - {ask: get-to, unit: 1 Tk, hex: 4116, expect: {cost: 12}}
exercise:
  key: cost
  rules: [4.4, 4.1]
  explain: They back out by two road hexes to 4414, and go round through five open ones.
  hints:
    - Tanks leave a mountain hex only through a road hexside.
    - Go north first, to 4414.
  wrong:
    - answer: 6
      because: 4215 is open, but tanks cannot leave a mountain except by road.
    - answer: 5
      because: The road south is held by the enemy.
