format: 1
game: inchon
title: Rockets inshore
prompt: The UN is setting up its ships. May the rocket ship LSMR401 start in **deep** sea, at 0203?
like: inchon/practice/cruiser-station
questions:
  - {ask: set-up, unit: LSMR401, hex: 0203, expect: {legal: true}}
exercise:
  rules: [3.3]
  key: legal
  explain: LSMRs may start in either kind of sea.
  hints:
    - Is shallow water a duty, or a privilege?
  wrong:
    - answer: false
      because: They may use the shallows, but need not (3.3B).
