format: 1
game: korea95
title: Two birds
prompt: 1 ROK touches two weak North units, in 4313 and 4314. May it attack **both hexes in one battle**?
side: South
phase: combat
map: {corners: [4011, 4518], routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}, places: {south-urban: [4014]}}
units:
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4214, cf: 11, ma: 12}
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 4313, cf: 2, ma: 16}
  - {id: 2 Tk, side: North, type: armor, size: brigade, hex: 4314, cf: 2, ma: 16}
questions:
  - {ask: attack, attackers: [1 ROK], targets: [4313, 4314], expect: {legal: false}}
exercise:
  rules: [7]
  key: legal
  explain: It must choose one, since a unit also attacks only once in a phase.
  hints:
    - How is an attack declared?
  wrong:
    - answer: true
      because: Inchon allows that. Here each attack is on a single hex (§7).
