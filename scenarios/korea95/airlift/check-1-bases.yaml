format: 1
game: korea95
title: Which bases are open?
prompt: >-
  North units have passed through **0303** and **0306**, and have gone. The city's militia is back. Click every base
  that 1 SF can reach by air transport.
side: South
map:
  corners: [0101, 0608]
  terrain: {broken: [0301, 0302, 0307, 0401, 0408, 0502, 0507], rugged: [0501, 0508]}
  hexsides:
    mdl: [0501/0401, 0501/0402, 0502/0402, 0502/0403, 0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405,
      0505/0406, 0506/0406, 0506/0407, 0507/0407, 0507/0408, 0508/0408]
  routes:
    road: [[0604, 0504, 0404, 0304, 0204, 0104], [0202, 0203, 0204, 0205, 0206, 0207], [0602, 0603, 0604, 0605, 0606, 0607]]
  places: {north-korea: [0501-0608], north-entry: [0602, 0604, 0607], south-urban: [0104], air-base: [0102, 0107, 0303, 0306, 0405, 0606], south-city: [0303]}
control: {North: [0306]}
units:
  - {id: 1 SF, side: South, type: airborne-commando, size: brigade, hex: 0102, cf: 2, ma: 6, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0304, cf: 5, ma: 6}
questions:
  - {ask: where, do: air-transport, unit: 1 SF, expect: {hexes: [0107, 0303]}}
exercise:
  key: hexes
  rules: [10, 10.1]
  hints:
    - A base in a town and a base in the countryside change hands differently.
  wrong:
    - answer: [0107]
      because: The base in the city is friendly again, since no enemy is in it (§10).
    - answer: [0107, 0303, 0306]
      because: 0306 is no town, so it stays with the North, which was there last (§10).
