format: 1
game: inchon
title: Seven hexes from the port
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
script:
  - predict: Our unit is seven hexes from its port, over open country with no road. In which games is it in supply?
    say: A line may be ten hexes long (6.2A).
    question: {ask: supply, unit: Far, expect: {supplied: true}}
