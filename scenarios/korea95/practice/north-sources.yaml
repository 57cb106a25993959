format: 1
game: korea95
title: Where the North draws from
prompt: Pick every **supply source** that the North has here. 0502 and 0506 are urban, 0403 is a city, and the road leaves the map at 0604.
map:
  corners: [0101, 0607]
  routes: {road: [[0604, 0504, 0404, 0304, 0204, 0104], [0502, 0503, 0504, 0505, 0506], [0403, 0404]]}
  places: {north-korea: [0301-0607], north-urban: [0502, 0506], north-city: [0403], north-entry: [0604], south-urban: [0104]}
units:
  - {id: 1 Inf, side: North, type: infantry, hex: 0304, cf: 5, ma: 6}
  - {id: 1 SF, side: South, type: airborne-commando, size: brigade, hex: 0506, cf: 2, ma: 6, origin: stand-in}
questions:
  - {ask: sources, side: North, expect: {hexes: [0502, 0604]}}
exercise:
  rules: [6.21, 6.2]
  key: hexes
  explain: Its urban hexes and its roads off the north edge serve, unless the enemy is in them.
  hints:
    - There are two kinds of source, and one of these has been lost.
  wrong:
    - answer: [0502, 0506, 0604]
      because: A hex that the enemy occupies is no source (6.2).
    - answer: [0403, 0502, 0604]
      because: An ordinary city supplies no one (6.21).
    - answer: [0502]
      because: A road that leaves the north edge is a source too (6.21).
