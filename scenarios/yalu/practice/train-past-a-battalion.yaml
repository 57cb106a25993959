format: 1
game: yalu
title: Too near the line
prompt: A lone Thai battalion, which has no zone, stands beside the railroad. May the 112th ride past it to 0703?
turn: 7
side: Communist
phase: movement
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
  routes: {rail: [[0103, 0203, 0303, 0403, 0503, 0603, 0703]]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0103, cf: 5, army: 38}
  - {id: RT, side: UN, nation: Thailand, size: battalion, hex: 0404, cf: 1}
questions:
  - {ask: rail, unit: 112, hex: 0703, expect: {legal: false}}
exercise:
  key: legal
  rules: [9.2.2.3]
  hints:
    - The rule for trains does not speak of zones.
  wrong:
    - answer: true
      because: A train may not come next to any enemy unit, zone or no zone (9.2.2.3).
