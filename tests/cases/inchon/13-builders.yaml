format: 1
game: inchon
title: Any unit but guns and tanks may dig, unless an enemy is next to it on the same bank
turn: 3
phase: movement
map:
  corners: [0101, 0705]
  hexsides: {han: [0403/0503]}
units:
  - {id: x, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
  - {id: across, side: UN, hex: 0403, cf: 4, pr: 3, ma: 8}
  - {id: beside, side: UN, hex: 0502, cf: 4, pr: 3, ma: 8}
  - {id: shaken, side: UN, hex: 0102, cf: 4, pr: 3, ma: 8, shocked: true}
  - {id: tank, side: UN, type: armor, hex: 0104, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: builders, side: UN, expect: {hexes: [0102, 0403], cites: [13.1, 13.3A]}}
  - {ask: phase, expect: {phase: movement, next: combat, cites: 4.2}}
