format: 1
game: inchon
title: An enemy beside the road
map:
  corners: [0202, 0703]
  ground: deep-sea
  terrain:
    rural: [0203, 0302, 0303, 0403, 0502, 0503, 0603, 0702, 0703]
  places:
    inchon: [0203]
  routes:
    road:
      - [0203, 0302, 0403, 0502, 0603, 0702]
control:
  UN: [0203]
units:
  - {id: Ours, side: UN, hex: 0702, cf: 6, pr: 3, ma: 10}
  - {id: Enemy, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 10}
script:
  - say: Its zone cuts the line (6.2B).
    question: {ask: supply, unit: Ours, expect: {supplied: false}}
