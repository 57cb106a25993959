format: 1
game: korea95
title: Which hexes does it watch?
map:
  corners: [0101, 0505]
  places:
    north-city: [0404]
units:
  - {id: Enemy, side: North, hex: 0303, cf: 4, ma: 6}
script:
  - say: This game has no zones at all (4.5).
    question: {ask: zoc, side: North, expect: {hexes: []}}
