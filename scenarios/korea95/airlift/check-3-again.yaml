format: 1
game: korea95
title: A second flight
prompt: 1 SF made an airborne assault on turn 2. It begins turn 6 back at a friendly base. What may it do?
turn: 6
side: South
map:
  corners: [0101, 0608]
  terrain: {broken: [0301, 0302, 0307, 0401, 0408, 0502, 0507], rugged: [0501, 0508]}
  hexsides:
    mdl: [0501/0401, 0501/0402, 0502/0402, 0502/0403, 0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405,
      0505/0406, 0506/0406, 0506/0407, 0507/0407, 0507/0408, 0508/0408]
  routes:
    road: [[0604, 0504, 0404, 0304, 0204, 0104], [0202, 0203, 0204, 0205, 0206, 0207], [0602, 0603, 0604, 0605, 0606, 0607]]
  places: {north-korea: [0501-0608], north-entry: [0602, 0604, 0607], south-urban: [0104], air-base: [0102, 0306]}
units:
  - {id: 1 SF, side: South, type: airborne-commando, size: brigade, hex: 0102, cf: 2, ma: 6, origin: stand-in, jumped: true}
  - {id: 1 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
questions:
  - {ask: may, do: assault, unit: 1 SF, hex: 0304, expect: {legal: false}}
exercise:
  rules: [10.22]
  options:
    - text: Jump again, or go by air transport
      because: Each unit makes one assault a game (10.22).
    - {text: "Go by air transport, but not jump", right: true}
    - text: Neither
      because: Air transport may be used any number of times (10.1).
  hints:
    - Only one of the two is limited to once a game.
