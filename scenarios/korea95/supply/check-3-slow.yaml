format: 1
game: korea95
title: On short rations
prompt: The North's Movement Phase begins, and 4 Inf, a **<counter 4 Inf cf=5>-<counter 4 Inf ma=6>**, is unsupplied. How many MP has it?
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4217, cf: 5, ma: 6}
questions:
  - {ask: allowance, unit: 4 Inf, expect: {mp: 6}}
exercise:
  key: mp
  rules: [6.3]
  explain: Men on foot need no fuel. They would still be halved in combat.
  hints:
    - Which allowances does 6.3 halve?
  wrong:
    - answer: 3
      because: Only allowances of 12 and 16 are halved.
