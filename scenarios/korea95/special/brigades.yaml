format: 1
game: korea95
title: Combined arms, and reserves
turn: 1
side: North
map:
  corners: [0101, 0608]
  terrain: {broken: [0301, 0302, 0307, 0401, 0408, 0502, 0507], rugged: [0501, 0508]}
  hexsides:
    mdl: [0501/0401, 0501/0402, 0502/0402, 0502/0403, 0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405,
      0505/0406, 0506/0406, 0506/0407, 0507/0407, 0507/0408, 0508/0408]
  routes:
    road: [[0604, 0504, 0404, 0304, 0204, 0104], [0202, 0203, 0204, 0205, 0206, 0207], [0602, 0603, 0604, 0605, 0606, 0607]]
  places: {north-korea: [0501-0608], north-entry: [0602, 0604, 0607], south-urban: [0104]}
units:
  - {id: 1 Inf, side: North, type: infantry, hex: 0504, cf: 5, ma: 6}
  - {id: 1 CA, side: North, type: combined-arms, size: brigade, hex: 0504, cf: 4, ma: 16, origin: stand-in}
  - {id: 2 CA, side: North, type: combined-arms, size: brigade, hex: 0503, cf: 4, ma: 16, origin: stand-in}
  - {id: 1R, side: North, type: infantry, hex: 0604, cf: 3, ma: 6, reserve: true, origin: stand-in}
  - {id: 31R ROK, side: South, type: semi-motorized, hex: 0404, cf: 8, ma: 12, reserve: true, replacement-cf: 4, origin: front-printed}
script:
  - say: >-
      A **combined arms** brigade adds **1** to the die in any attack that it joins (14.3). It need not be on top of its
      stack.
    question: {ask: attack, attackers: [1 Inf, 1 CA], targets: [0404], expect: {drm: 1}}
  - predict: A second one joins in, and 1 Inf still leads. What is the modifier now?
    options:
      - {text: +1, right: true}
      - text: +2
        because: The bonus is given once, however many there are.
    say: Still +1.
    question: {ask: attack, attackers: [1 Inf, 1 CA, 2 CA], targets: [0404], lead: 1 Inf, expect: {drm: 1}}
  - say: >-
      When one leads from the top of a stack, it counts as **armor**. On our chart, armor against infantry in the open
      adds another <chart unit-types open-armor infantry=2>.
    question: {ask: attack, attackers: [1 Inf, 1 CA, 2 CA], targets: [0404], lead: 2 CA, expect: {drm: 3}}
  - say: >-
      **Reserve** divisions, marked R, neither move nor attack on turn 1 (14.5). That goes for both sides. They defend
      and retreat as usual, and from turn 2 are like any other.
    question: {ask: move, unit: 1R, path: [0605], expect: {legal: false}}
