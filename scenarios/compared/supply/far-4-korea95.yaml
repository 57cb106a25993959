format: 1
game: korea95
title: Seven hexes from the port
map:
  corners: [0202, 0607]
  ground: sea
  terrain:
    open: [0207, 0305, 0306, 0307, 0404, 0405, 0406, 0502, 0503, 0504, 0602, 0603]
  places:
    port: [0602]
control:
  South: [0602]
units:
  - {id: Far, side: South, hex: 0307, cf: 6, ma: 6, size: brigade}
script:
  - say: It must be within two hexes of a road home or, as we read it, of the source itself (6.1).
    question: {ask: supply, unit: Far, expect: {supplied: false}}
