format: 1
game: inchon
title: Room for a moment
prompt: 0403 already holds three battalions. May 1/32 **move into it**, if one of the three will move out later in this phase?
phase: movement
map: {corners: [0101, 0705], routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703]]}}
units:
  - {id: 1/32, side: UN, formation: 7-infantry, hex: 0203, cf: 6, pr: 4, ma: 10}
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, formation: 1-marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, formation: 1-marine, hex: 0403, cf: 7, pr: 5, ma: 10}
questions:
  - {ask: move, unit: 1/32, path: [0303, 0403], expect: {legal: true}}
exercise:
  rules: [9.2]
  key: legal
  explain: Friends never block a move. The hex must be legal only when the phase ends.
  hints:
    - When is stacking checked?
  wrong:
    - answer: false
      because: The limit does not apply in the middle of a phase.
