format: 1
game: yalu
title: An enemy beside the road
map:
  corners: [0302, 0904]
  ground: sea
  terrain:
    clear: [0303, 0402, 0403, 0503, 0602, 0603, 0703, 0802, 0803]
  places:
    port: [0303]
  routes:
    road:
      - [0303, 0402, 0503, 0602, 0703, 0802]
control:
  UN: [0303]
units:
  - {id: Ours, side: UN, hex: 0802, cf: 6, ma: 6, size: regiment}
  - {id: Enemy, side: Communist, hex: 0603, cf: 4, ma: 6}
script:
  - say: Its zone cuts the line (5.1.2).
    question: {ask: supply, unit: Ours, expect: {supplied: false}}
