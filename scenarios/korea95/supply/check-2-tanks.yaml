format: 1
game: korea95
title: Over the ridge
prompt: The tanks are two hexes from an open road. Are they supplied?
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
  terrain: {mountain: [4115, 4215, 4315, 4415]}
units:
  - {id: 1 Armd, side: South, type: armor, size: brigade, hex: 4216, cf: 4, ma: 16}
questions:
  - {ask: supply, unit: 1 Armd, expect: {supplied: false}}
exercise:
  key: supplied
  rules: [6.1]
  explain: Infantry in the same hex would be supplied.
  hints:
    - Could the tanks move along the line that you have in mind?
  wrong:
    - answer: true
      because: The first segment cannot use a hex that the unit could not enter, and mountains are prohibited to armor.
