format: 1
game: korea95
title: Past an enemy
map:
  corners: [0101, 0505]
units:
  - {id: Ours, side: South, hex: 0304, cf: 6, ma: 6, size: brigade}
  - {id: Enemy, side: North, hex: 0205, cf: 4, ma: 6}
  - {id: Flank, side: North, hex: 0203, cf: 4, ma: 6}
script:
  - say: There are no zones to stop it (4.5, 7.7).
    question: {ask: retreat, unit: Ours, path: [0303, 0403], expect: {open: true}}
