format: 1
game: korea95
title: A short follow-up
prompt: 4 Inf attacks 5 Bde and gets a **D1**. Pick every hex where **1 Tk**, which did not fight, could end an advance.
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 4414, cf: 2, ma: 16}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4214, cf: 4, ma: 6}
questions:
  - {ask: advances, unit: 1 Tk, attackers: [4 Inf], target: 4214, result: D1, expect: {hexes: [4314]}}
exercise:
  key: hexes
  rules: [7.81, 7.82]
  explain: It has one hex, and that must be the hex that 4 Inf attacked from.
  hints:
    - A second echelon has the same distance as the victors, and a fixed first step.
  wrong:
    - answer: [4214, 4314]
      because: The defending hex would be its second, and a D1 gives only one.
    - answer: []
      because: It is next to a victor, so it may follow.
