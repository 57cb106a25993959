format: 1
game: inchon
title: A friend on the way
map:
  corners: [0202, 0903]
  ground: deep-sea
  terrain:
    rural: [0203, 0302, 0303, 0403, 0502, 0503, 0603, 0702, 0703, 0803, 0902, 0903]
  places:
    inchon: [0203]
control:
  UN: [0203]
units:
  - {id: Far, side: UN, hex: 0902, cf: 6, pr: 3, ma: 10}
  - {id: Near, side: UN, hex: 0502, cf: 6, pr: 3, ma: 10}
script:
  - predict: A second unit stands three hexes from the port. Is **that** one in supply?
    say: Three is well within ten.
    question: {ask: supply, unit: Near, expect: {supplied: true}}
  - predict: Does it help the far unit?
    say: It needed no help.
    question: {ask: supply, unit: Far, expect: {supplied: true}}
