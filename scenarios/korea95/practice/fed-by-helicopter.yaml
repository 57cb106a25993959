format: 1
game: korea95
title: Fed from the air
prompt: The North has cut every road. 1 ROK shares its hex with a helicopter, five hexes from an urban hex. Is 1 ROK **supplied**?
side: South
map: {corners: [4011, 4518], routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}, places: {south-urban: [4014]}}
units:
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4514, cf: 11, ma: 12}
  - {id: 1 Avn, side: South, type: helicopter, size: brigade, hex: 4514, cf: 6, ma: 13, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 4214, cf: 5, ma: 6}
questions:
  - {ask: supply, unit: 1 ROK, expect: {supplied: true}}
exercise:
  rules: [6.4, 6.42]
  key: supplied
  explain: The helicopter has a source within its radius, and feeds all that are stacked with it.
  hints:
    - The South has three ways of doing without a line.
  wrong:
    - answer: false
      because: It has no line, but special supply needs none (6.42).
