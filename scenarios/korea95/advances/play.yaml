format: 1
game: korea95
title: Your breakthrough
prompt: Attack 5018 with both divisions. Press **Roll**, which is fixed to give a <result=D2>. Retreat the brigade, and then advance all three of your units.
like: korea95/advances/example
phases: 1
dice: [5]
questions:
  - {ask: attack, attackers: [4 Inf, 5 Inf], targets: [5018], roll: 5, expect: {result: D2}}
