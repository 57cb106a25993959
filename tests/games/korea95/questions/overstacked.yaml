format: 1
game: korea95
title: A Movement Phase ends with one hex overstacked
side: South
phase: movement
air-points: 0
units:
  - {id: a, side: South, hex: 0202}
  - {id: b, side: South, hex: 0202}
script:
  - {say: Two South divisions are too many., play: [done]}
