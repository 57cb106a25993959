format: 1
game: korea95
title: Cut the road from the sea
prompt: 9 MEB is at sea. Put **1 Inf** out of supply in this phase.
like: korea95/naval/landing
units:
  - {id: Navy, side: South, type: naval, hex: 0201, cf: 8, ma: 0, range: 2, far-cf: 4, far-range: 5, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
exercise:
  goal:
    - {ask: supply, unit: 1 Inf, expect: {supplied: false}}
  solution: [{do: land, hexes: [0603]}, {do: move, units: [9 MEB], hexes: [0604, 0605]}]
  rules: [11.351, 11.3]
  guides: false
  explain: An unopposed landing leaves 2 MP, just enough to stand on the road.
  hints:
    - Choose Land 9 MEB, and then move it.
    - "There are no zones of control: it must stand on the road itself."
  wrong:
    - play: [{do: land, hexes: [0603]}]
      because: The beach is not on the road. The marines still have 2 MP (11.351).
    - play: [{do: land, hexes: [0503]}]
      because: Marines land only at a landing area (11.3).
