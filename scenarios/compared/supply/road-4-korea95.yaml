format: 1
game: korea95
title: An enemy beside the road
map:
  corners: [0202, 0506]
  ground: sea
  terrain:
    open: [0206, 0304, 0305, 0306, 0403, 0404, 0405, 0502, 0503]
  places:
    port: [0502]
  routes:
    road:
      - [0502, 0503, 0404, 0405, 0305, 0306]
control:
  South: [0502]
units:
  - {id: Ours, side: South, hex: 0306, cf: 6, ma: 6, size: brigade}
  - {id: Enemy, side: North, hex: 0304, cf: 4, ma: 6}
script:
  - say: Only a unit **on** the road cuts it (6.1).
    question: {ask: supply, unit: Ours, expect: {supplied: true}}
