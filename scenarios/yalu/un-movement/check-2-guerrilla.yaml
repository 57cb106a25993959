format: 1
game: yalu
title: Bandits by the line
prompt: A guerrilla is in 0402, beside the railroad. May the US 3rd ride past it to 0703?
map:
  corners: [0101, 0705]
  terrain: {rough: [0302, 0402, 0502], mountain: [0301, 0401]}
  routes: {rail: [[0103, 0203, 0303, 0403, 0503, 0603, 0703]]}
units:
  - {id: US3, side: UN, nation: US, hex: 0103, cf: 10}
  - {id: G1, side: Communist, nation: NKPA, type: guerrilla, hex: 0402, cf: 0, ma: 2}
questions:
  - {ask: rail, unit: US3, hex: 0703, expect: {legal: true}}
exercise:
  key: legal
  rules: [9.3.2.2]
  hints:
    - Trains keep away from enemy units, with one exception.
  wrong:
    - {answer: false, because: Guerrillas are the exception. They matter only when they are on the line itself (16.3).}
