format: 1
game: yalu-classic
title: Only a and b count, for 36 factors, and one division in Seoul is too few
map:
  corners: [0101, 0806]
  routes: {parallel: [[0102, 0202, 0302, 0402, 0502, 0602, 0702, 0802]]}
  places: {south-of-parallel: [0103-0806], red-dot: [0104], seoul: [0404]}
units:
  - {id: a, side: Communist, hex: 0404, cf: 31}
  - {id: b, side: Communist, hex: 0304, cf: 5, neutralized: true}
  - {id: dotted, side: Communist, hex: 0104, cf: 4}
  - {id: astride, side: Communist, hex: 0302, cf: 3}
  - {id: trapped, side: Communist, hex: 0705, cf: 2, isolated: true}
  - {id: x, side: UN, hex: 0704, cf: 10}
  - {id: y, side: UN, hex: 0706, cf: 10}
questions:
  - {ask: victory, expect: {points: 36, winner: UN}}
