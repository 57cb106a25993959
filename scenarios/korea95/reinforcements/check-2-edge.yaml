format: 1
game: korea95
title: A blocked road
prompt: 10R is due at **7009**. Click every hex where it may enter.
like: korea95/reinforcements/north
units:
  - {id: 1 SF, side: South, type: airborne-commando, size: brigade, hex: 7009, cf: 2, ma: 6, origin: stand-in}
  - {id: 3 SF, side: South, type: airborne-commando, size: brigade, hex: 7008, cf: 2, ma: 6, origin: stand-in}
questions:
  - {ask: entry, unit: 10R, expect: {hexes: [7010]}}
exercise:
  key: hexes
  rules: [16.3]
  hints:
    - It takes the nearest free hex on the edge.
  wrong:
    - answer: [7011]
      because: The new hex needs no road, and 7010 is nearer (16.3).
    - answer: [6908, 6909, 7010]
      because: The hex must be on the north edge (16.3).
