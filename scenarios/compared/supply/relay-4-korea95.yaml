format: 1
game: korea95
title: A friend on the way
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
  - {id: Near, side: South, hex: 0504, cf: 6, ma: 6, size: brigade}
script:
  - say: It is one hex too far, with no road to reach (6.1).
    question: {ask: supply, unit: Near, expect: {supplied: false}}
  - say: Only a helicopter passes supply on, and only to its own stack (6.42).
    question: {ask: supply, unit: Far, expect: {supplied: false}}
