format: 1
game: yalu
title: Seven hexes from the port
map:
  corners: [0302, 1104]
  ground: sea
  terrain:
    clear: [0303, 0402, 0403, 0503, 0602, 0603, 0703, 0802, 0803, 0903, 1002, 1003]
  places:
    port: [0303]
control:
  UN: [0303]
units:
  - {id: Far, side: UN, hex: 1002, cf: 6, ma: 6, size: regiment}
script:
  - say: Six hexes is the most (5.1.1).
    question: {ask: supply, unit: Far, expect: {supplied: false}}
