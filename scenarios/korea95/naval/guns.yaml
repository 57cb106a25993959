format: 1
game: korea95
title: The naval unit's guns
prompt: Move the naval unit about. Try the shallows in 0402, the coast, and the North's port.
turn: 5
side: South
free: true
map:
  corners: [0101, 0708]
  terrain: {sea: [0101-0701, 0102-0302, 0502-0702], shallow-sea: [0402], broken: [0307, 0406, 0506, 0507, 0607, 0208], rugged: [0508, 0608, 0708]}
  hexsides:
    mdl: [0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405, 0505/0406, 0506/0406, 0506/0407, 0507/0407,
      0507/0408, 0508/0408]
  routes:
    road: [[0703, 0704, 0705, 0605, 0505, 0405, 0305, 0205, 0105, 0104, 0103]]
  places: {north-korea: [0503-0708], north-entry: [0705], north-city: [0703], south-city: [0103], port: [0103, 0303, 0703], landing-area: [0603]}
units:
  - {id: Navy, side: South, type: naval, hex: 0101, cf: 8, ma: 0, range: 2, far-cf: 4, far-range: 5, origin: stand-in}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0304, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
  - {id: 1 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
script:
  - say: >-
      The naval unit goes any distance, to any sea or coastal hex that is not shallow or held by the enemy (11.6,
      11.61).
    question: {ask: where, do: sail, unit: Navy}
  - predict: The North attacks 0304, four hexes from the naval unit. Can its guns help the **defence**?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: "It supports in defence too, and one side of its counter reaches that far."}
    say: >-
      It supports **one** combat a phase, in attack or defence, if the defending hex is in range (11.62). Our stand-in
      counter gives <counter Navy far-cf=4> at up to five hexes. Here the range is four.
    question: {ask: attack, attackers: [1 Inf, 2 Inf], targets: [0304], defence-support: [Navy], expect: {defence: 15}}
  - say: >-
      Its other side gives <counter Navy cf=8> at up to two hexes. It can never be attacked or lost: if an enemy enters its hex, it just
      moves one hex away.
    play: [{do: move, units: [Navy], hexes: [0302]}]
    question: {ask: attack, attackers: [1 Inf, 2 Inf], targets: [0304], defence-support: [Navy], expect: {defence: 19}}
