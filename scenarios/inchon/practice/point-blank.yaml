format: 1
game: inchon
title: Close inshore
prompt: Two ships bombard 1/226 with **<from cf=12>** factors. Mansfield is in the next hex. What is added to the shock roll?
phase: combat
map: {corners: [0101, 0604], terrain: {deep-sea: [0101-0304]}}
units:
  - {id: Jamaica, side: UN, type: cl, hex: 0102, cf: 8, range: 15}
  - {id: Mansfield, side: UN, type: dd, hex: 0302, cf: 4, range: 9}
  - {id: 1/226, side: NKPA, hex: 0402, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: bombard, target: 0402, support: [Jamaica, Mansfield], expect: {drm: 1}}
exercise:
  rules: [11.8]
  key: drm
  explain: <from cf=12> factors add nothing, and the close ship adds 1.
  hints:
    - Weight of fire is one modifier, and distance is another.
  wrong:
    - answer: 0
      because: A ship in or next to the target hex adds to the roll (11.8B).
    - answer: 2
      because: It takes 15 factors to add 1 for weight (11.5D).
