format: 1
game: inchon
title: Past an enemy
map:
  corners: [0201, 0604]
units:
  - {id: Ours, side: UN, hex: 0502, cf: 6, pr: 3, ma: 10}
  - {id: Enemy, side: NKPA, hex: 0603, cf: 4, pr: 3, ma: 10}
  - {id: Flank, side: NKPA, hex: 0404, cf: 4, pr: 3, ma: 10}
script:
  - say: It may not enter a zone. With no other way, it takes losses (5.6B).
    question: {ask: retreat, unit: Ours, path: [0403, 0302], expect: {open: false}}
