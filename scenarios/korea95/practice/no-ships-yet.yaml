format: 1
game: korea95
title: Waiting for the ships
prompt: It is turn 3, and no US Marines have arrived. May the Korean marine division **put to sea**, to land next turn?
like: korea95/infiltration/sea
turn: 3
side: South
phase: movement
units:
  - {id: 1 Mar, side: South, type: marine, hex: 0103, cf: 9, ma: 6, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0505, cf: 5, ma: 6}
questions:
  - {ask: may, do: embark, unit: 1 Mar, expect: {legal: false}}
exercise:
  rules: [11.31, 11]
  key: legal
  explain: The first ships come with the 9th MEB.
  hints:
    - Whose ships would carry it?
  wrong:
    - answer: true
      because: The South has no shipping of its own for a landing.
