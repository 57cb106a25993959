format: 1
game: yalu
title: The whole fleet
prompt: May all four ships stay in 0603?
turn: 7
map:
  corners: [0101, 0705]
  terrain: {sea: [0601-0705], rough: [0101, 0201, 0202]}
units:
  - {id: BB, side: UN, nation: US, type: bb, hex: 0603, cf: 3}
  - {id: CA, side: UN, nation: US, type: ca, hex: 0603, cf: 2}
  - {id: DD1, side: UN, nation: US, type: dd, hex: 0603, cf: 1}
  - {id: DD2, side: UN, nation: US, type: dd, hex: 0603, cf: 1}
  - {id: US3, side: UN, nation: US, hex: 0503, cf: 10}
questions:
  - {ask: stack, hex: 0603, expect: {legal: true}}
exercise:
  key: legal
  rules: [7.2.5, 7.2]
  hints:
    - Does the two-division limit reach out to sea?
  wrong:
    - answer: false
      because: Any number of ships may share a sea hex (7.2.5).
