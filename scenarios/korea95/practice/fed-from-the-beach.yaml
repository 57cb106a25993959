format: 1
game: korea95
title: Fed from the beach
prompt: 9 MEB landed last turn, and is now four hexes inland. The naval unit is in the landing area. Is 9 MEB **supplied**?
like: korea95/infiltration/sea
turn: 6
side: South
phase: movement
units:
  - {id: 9 MEB, side: South, type: marine, size: brigade, hex: 0607, cf: 8, ma: 6, service: us-marines, formation: 9-meb, airmobile: true, origin: stand-in}
  - {id: Navy, side: South, type: naval, hex: 0603, cf: 8, ma: 0, range: 2, far-cf: 4, far-range: 5, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
questions:
  - {ask: supply, unit: 9 MEB, expect: {supplied: true}}
exercise:
  rules: [6.43]
  key: supplied
  explain: Marines may trace four hexes to the naval unit's landing area, with no road.
  hints:
    - Marines have a source of their own, and a longer line to it.
  wrong:
    - answer: false
      because: Two hexes is the limit to a road. To the naval unit, marines may trace further (6.43).
