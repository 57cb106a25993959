format: 1
game: korea95
title: Tanks below the mountain
prompt: 5 Bde holds a **mountain** hex, which a road enters from 4314. Pick every hex that **1 Tk** may attack.
phase: combat
map: {corners: [4011, 4518], terrain: {mountain: [4214, 4215]}, routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}, places: {south-urban: [4014]}}
units:
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 4314, cf: 2, ma: 16}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4214, cf: 4, ma: 6, origin: stand-in}
  - {id: 6 Bde, side: South, type: infantry, size: brigade, hex: 4215, cf: 4, ma: 6, origin: stand-in}
  - {id: 7 Bde, side: South, type: infantry, size: brigade, hex: 4315, cf: 4, ma: 6, origin: stand-in}
questions:
  - {ask: targets, unit: 1 Tk, expect: {hexes: [4214, 4315]}}
exercise:
  rules: [7.1]
  key: hexes
  explain: A unit attacks only through a hexside that it could move through.
  hints:
    - Where could the tanks drive, if the enemy were not there?
  wrong:
    - answer: [4214, 4215, 4315]
      because: No road leads into the mountain at 4215, so tanks cannot attack it.
    - answer: [4315]
      because: Tanks may attack into a mountain along a road.
