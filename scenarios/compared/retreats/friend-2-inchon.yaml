format: 1
game: inchon
title: Through a friend
map:
  corners: [0201, 0604]
units:
  - {id: Ours, side: UN, hex: 0502, cf: 6, pr: 3, ma: 10}
  - {id: Enemy, side: NKPA, hex: 0603, cf: 4, pr: 3, ma: 10}
  - {id: Flank, side: NKPA, hex: 0404, cf: 4, pr: 3, ma: 10}
  - {id: ROK, side: UN, hex: 0403, cf: 6, pr: 3, ma: 10, service: rok}
script:
  - predict: A South Korean unit now holds the hex beside the enemy. Does it open the way?
    say: Any friend opens a zone to a retreat (5.4A).
    question: {ask: retreat, unit: Ours, path: [0403, 0302], expect: {open: true}}
