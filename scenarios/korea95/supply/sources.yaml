format: 1
game: korea95
title: Sources
free: true
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014], north-urban: [4412], south-city: [4112], port: [4117, 4417], north-korea: [4311-4517]}
  terrain: {sea: [4018-4518]}
  hexsides:
    mdl: [4211/4311, 4212/4311, 4212/4312, 4213/4312, 4213/4313, 4214/4313, 4214/4314, 4215/4314, 4215/4315,
      4216/4315, 4216/4316, 4217/4316, 4217/4317]
units:
  - {id: 1 Mar, side: South, type: marine, hex: 4217, cf: 9, ma: 6}
  - {id: 4 Inf, side: North, type: infantry, hex: 4315, cf: 5, ma: 6}
script:
  - say: The North draws on its own **urban hexes**, and on every **road that leaves the north edge** (6.21). Its ports give it nothing.
    question: {ask: sources, side: North, expect: {hexes: [4412, 4514]}}
  - say: The South draws on every **urban hex** and **port** in South Korea (6.22). The city in 4112 is not a source.
    question: {ask: sources, side: South, expect: {hexes: [4014, 4117]}}
  - predict: The marines pass through the North Korean port in 4417, and move on. Is it a South source now?
    options:
      - {text: "Yes", right: true}
      - {text: "No, they would have to stay", because: Being the last to pass through is enough.}
    say: A North Korean port serves the South if a South unit is in it, or was the last there.
    play: [{do: move, units: [1 Mar], hexes: [4317, 4417, 4517]}]
    question: {ask: sources, side: South, expect: {hexes: [4014, 4117, 4417]}}
    hexes: [4417]
  - say: No hex is a source while the enemy stands in it (6.2). 4 Inf shuts the port in 4117.
    play: [{do: move, units: [4 Inf], hexes: [4216, 4116, 4117]}]
    question: {ask: sources, side: South, expect: {hexes: [4014, 4417]}}
