format: 1
game: korea95
title: Whose aircraft?
prompt: The South has air points left. May the North add **2 air points** of its own to this attack?
like: korea95/practice/nothing-vacated
questions:
  - {ask: attack, attackers: [1 Inf, 2 Inf], targets: [4214], air: 2, expect: {legal: false}}
exercise:
  rules: [8]
  key: legal
  explain: The North's only support is its artillery and its corps.
  hints:
    - Who rolls for air points as the turn begins?
  wrong:
    - answer: true
      because: Only the South receives air points.
