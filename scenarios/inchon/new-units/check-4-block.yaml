format: 1
game: inchon
title: Bar the door
like: inchon/new-units/blocked
prompt: The 87th is due in 0505 in red's half of this turn. Move 1/32 so that the regiment is **delayed**. It cannot reach 0505 itself.
side: UN
phase: movement
phases: 1
map:
  corners: [0101, 0805]
  terrain: {urban: [0504], hill: [0701, 0801, 0802, 0304, 0305, 0404, 0405]}
  routes: {road: [[0201, 0301, 0402, 0403, 0503, 0504, 0505]]}
  labels: {0504: Suwon}
units:
  - {id: 1/32, side: UN, formation: 7-infantry, hex: 0201, cf: 6, pr: 4, ma: 10, oos: 1}
exercise:
  goal:
    - {ask: arrival, unit: 1/87, expect: {turn: 6}}
  rules: [7.7]
  solution: [{do: move, units: [1/32], hexes: [0301, 0402, 0403, 0503, 0504]}]
  explain: A zone on the entry hex is enough, and a unit in a town still has a zone outside it.
  hints: ["Out of supply, 1/32 has only <from ma=5> points.", Get next to 0505.]
  wrong:
    - play: [{do: move, units: [1/32], hexes: [0301, 0402, 0403, 0503]}]
      because: Standing on the road is not enough. Your zone must cover the entry hex (7.7).
