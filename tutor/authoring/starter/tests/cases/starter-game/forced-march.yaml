# Work out each expected value from the rulebook, never from what the code gives.
game: starter-game
title: A forced march pays for a rough hex and a clear one, and no more
options: [3.1]
map: {corners: [0101, 0105], terrain: {rough: [0102]}}
units:
  - {id: Able, side: Blue, hex: 0101}
questions:
  - {ask: move, unit: Able, path: [0102, 0103], expect: {legal: true, cost: 3, cites: 1.1}}
  - {ask: move, unit: Able, path: [0103], expect: {legal: false, cites: 1.2}}
  - {ask: reach, unit: Able, expect: {hexes: [0102, 0103]}}
