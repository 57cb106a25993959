format: 1
game: inchon
title: Safe behind walls?
prompt: 1/22 is in a town, where the Marines' zone does not reach. May it start to dig?
turn: 4
side: NKPA
phase: movement
show: [un-zones]
map:
  corners: [0101, 0705]
  terrain: {urban: [0403, 0503], hill: [0601, 0701]}
  routes: {road: [[0102, 0203, 0303, 0403, 0503, 0604, 0704]]}
units:
  - {id: 1/22, side: NKPA, hex: 0403, cf: 5, pr: 3, ma: 8}
  - {id: 1/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
questions:
  - {ask: build, unit: 1/22, expect: {legal: false, cites: 13.3A}}
exercise:
  key: legal
  rules: [13.3]
  explain: One hex back, in 0503, it could dig in peace.
  hints: [The rule does not ask about zones.]
  wrong:
    - {answer: true, because: "An enemy next door stops the work, zone or no zone (13.3A)."}
