format: 1
game: yalu
title: Round the peninsula
prompt: The cruiser has just sailed from the Sea of Japan to the Yellow Sea, and the 112th is in range. May it bombard now?
turn: 7
side: UN
phase: bombardment
map:
  corners: [0101, 0705]
  terrain: {sea: [0101-0205, 0601-0705], rough: [0401, 0402]}
  places: {yellow-sea: [0101-0205]}
units:
  - {id: CA, side: UN, nation: US, type: ca, hex: 0203, cf: 2, rounded: true}
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
questions:
  - {ask: bombard, target: 0303, support: [CA], expect: {legal: false}}
exercise:
  key: legal
  rules: [12.2.4]
  hints:
    - That was a long voyage.
  wrong:
    - answer: true
      because: A ship that changes seas cannot fire in that UN player-turn (12.2.4).
