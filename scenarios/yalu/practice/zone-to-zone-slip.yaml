format: 1
game: yalu
title: No run-up
prompt: The 112th starts in the ROK zone, and steps straight to 0304. May it then try to infiltrate into 0404?
turn: 7
side: Communist
phase: movement
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
questions:
  - {ask: infiltrate, unit: 112, path: [0304], hex: 0404, expect: {legal: false}}
exercise:
  key: legal
  rules: [9.2.3.1]
  hints:
    - How did it come into the zone hex?
  wrong:
    - answer: true
      because: A step from zone to zone rules out infiltration (9.2.3.1).
