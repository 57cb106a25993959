format: 1
game: yalu
title: No rest for the hungry
prompt: The 112th is neutralized and marked Isolated. Nothing has moved yet. May it be marked to regroup?
turn: 7
side: Communist
phase: movement
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0403, cf: 5, army: 38, isolated: true, neutralized: true}
  - {id: US2, side: UN, nation: US, hex: 0402, cf: 10}
  - {id: US3, side: UN, nation: US, hex: 0404, cf: 10}
questions:
  - {ask: regroup, unit: 112, expect: {legal: false}}
exercise:
  key: legal
  rules: [5.2.3]
  hints:
    - Look at both of its markers.
  wrong:
    - answer: true
      because: An isolated Communist unit cannot try to regroup (5.2.3).
