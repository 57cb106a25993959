format: 1
game: korea95
title: Count the cost
prompt: 1 ROK has an allowance of <counter 1 ROK ma=12>. It moves through broken 4214 and 4215 to open 4216. What does that cost? In its column, open is <chart terrain open ma-12=2>, broken <chart terrain broken ma-12=3>, a river +<chart terrain river ma-12=2> and a road <chart terrain road ma-12=1>.
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
  terrain: {broken: [4214, 4215, 4315, 4114]}
  hexsides:
    river: [4015/4016, 4115/4116, 4115/4016, 4115/4216, 4215/4216, 4315/4316, 4315/4216, 4315/4416, 4415/4416,
      4515/4516, 4515/4416]
units:
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4114, cf: 11, ma: 12}
questions:
  - {ask: move, unit: 1 ROK, path: [4214, 4215, 4216], expect: {cost: 8}}
exercise:
  key: cost
  rules: [4.1, 4.4]
  explain: <chart terrain road ma-12=1> along the road, <chart terrain broken ma-12=3> for broken ground, and <chart terrain open ma-12=2> + <chart terrain river ma-12=2> over the river.
  hints:
    - The first step follows the road. The last crosses a river with no bridge.
  wrong:
    - answer: 10
      because: The first step goes through a road hexside, so it costs <chart terrain road ma-12=1> and not <chart terrain broken ma-12=3>.
    - answer: 6
      because: A river's cost is added to that of the hex, and you need both.
