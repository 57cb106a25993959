format: 1
game: yalu
title: A break in the line
prompt: The railroad is broken in 0503. May the 112th ride through to 0603?
turn: 7
side: Communist
phase: movement
markers: {rail-break: [0503]}
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
  routes: {rail: [[0103, 0203, 0303, 0403, 0503, 0603, 0703]]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0103, cf: 5, army: 38}
questions:
  - {ask: rail, unit: 112, hex: 0603, expect: {legal: false}}
exercise:
  key: legal
  rules: [13.7.3]
  hints:
    - Does the marker slow a train, or stop it?
  wrong:
    - answer: true
      because: No train enters a hex with a Rail Break (13.7.3).
