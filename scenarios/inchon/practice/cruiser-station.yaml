format: 1
game: inchon
title: A station for the cruiser
prompt: The UN is setting up its ships. May the cruiser Jamaica start in the shallows at **0303**, closer to the shore?
turn: 1
phase: un-set-up
map: {corners: [0101, 0504], terrain: {deep-sea: [0101-0204], shallow-sea: [0301-0304]}}
units:
  - {id: Jamaica, side: UN, type: cl, hex: 0102, cf: 8, range: 15}
  - {id: LSMR401, hex: 0302, side: UN, type: lsmr, cf: 6, range: 3}
  - {id: 1/226, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: set-up, unit: Jamaica, hex: 0303, expect: {legal: false}}
exercise:
  rules: [3.3]
  key: legal
  explain: Destroyers and cruisers start in deep sea.
  hints:
    - What kind of ship is already in the shallows?
  wrong:
    - answer: true
      because: Only the LSMR rocket ships may start in shallow sea (3.3B).
