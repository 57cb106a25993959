format: 1
game: korea95
title: Already busy
prompt: 5 Inf attacked another hex earlier in this phase. Now 4 Inf, next to it, gets a **D2**. May 5 Inf follow by the marked path?
phase: combat
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 5 Inf, side: North, type: infantry, hex: 4315, cf: 5, ma: 6, attacked: true}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4214, cf: 4, ma: 6}
  - {id: 6 Bde, side: South, type: infantry, size: brigade, hex: 4216, cf: 4, ma: 6, defended: true}
questions:
  - {ask: advance, unit: 5 Inf, path: [4314, 4214], attackers: [4 Inf], target: 4214, result: D2, expect: {legal: false}}
exercise:
  key: legal
  rules: [7.81]
  explain: To use a unit as a second echelon, keep it out of other attacks.
  hints:
    - The path is right. Is the unit free to go?
  wrong:
    - answer: true
      because: A unit that has made a different attack cannot follow.
