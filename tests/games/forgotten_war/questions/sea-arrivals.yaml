format: 1
game: forgotten-war
title: More arrivals than Pusan can take
phase: reinforcement
opened: true
rolls: false
map:
  corners: [C01.01, C06.05]
  terrain: {sea: [C01.01-C06.01]}
  places: {pusan: [C03.02, C05.02], port-1t: [C03.02, C05.02]}
arriving:
  - {id: a, side: UN, nation: rok}
  - {id: b, side: UN, nation: rok}
  - {id: c, side: UN, nation: rok}
script:
  - {say: Inland., play: [{do: place, hexes: [C03.04]}], refused: true}
  - {say: Two find room., play: [default]}
