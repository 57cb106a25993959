format: 1
game: korea95
title: Bring the raiders home
prompt: A North unit has passed through the port in 0303. Get **5 SF** into a friendly port in this phase.
like: korea95/naval/raid
control: {North: [0303]}
units:
  - {id: 5 SF, side: South, type: airborne-commando, size: brigade, hex: 0606, cf: 2, ma: 6, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0504, cf: 5, ma: 6}
  - {id: 3 Inf, side: North, type: infantry, hex: 0705, cf: 5, ma: 6}
exercise:
  goal:
    - {ask: unit, unit: 5 SF, expect: {hex: 0103}}
  solution: [{do: move, units: [5 SF], hexes: [0605, 0604, 0603]}, {do: evacuate, units: [5 SF], hexes: [0103]}]
  rules: [11.41, 11.1]
  explain: <from ma=Three> MP to the coast, and then straight to a port that is still friendly.
  hints:
    - It may spend only <from ma=3> MP on the way to the coast.
    - A port outside a town belongs to whoever was there last.
  wrong:
    - play: [{do: move, units: [5 SF], hexes: [0605, 0604, 0603]}, {do: evacuate, units: [5 SF], hexes: [0303]}]
      because: The North was the last in 0303, so that port is not friendly (11.1).
    - play: [{do: move, units: [5 SF], hexes: [0605, 0604, 0603, 0503]}, {do: evacuate, units: [5 SF], hexes: [0103]}]
      because: Four MP is more than half its allowance (11.41).
