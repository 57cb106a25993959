format: 1
game: korea95
title: A crowded hex
prompt: 4214 holds a South division, a tank brigade and a helicopter brigade. Is that legal?
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4214, cf: 11, ma: 12}
  - {id: 1 Armd, side: South, type: armor, size: brigade, hex: 4214, cf: 4, ma: 16}
  - {id: 1 Avn, side: South, type: helicopter, size: brigade, hex: 4214, cf: 6, ma: 13}
questions:
  - {ask: stack, hex: 4214, expect: {legal: true}}
exercise:
  key: legal
  rules: [5.3]
  explain: The division and the tanks fill the hex, and one helicopter is extra.
  hints:
    - One of the three does not count.
  wrong:
    - answer: false
      because: One helicopter may be added to a full hex.
