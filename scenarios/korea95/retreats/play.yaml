format: 1
game: korea95
title: Make the retreat
prompt: Attack 31R with all four divisions. Press **Roll**, which is fixed to give a <result=D2>. Then retreat it for the South.
like: korea95/retreats/sieve
phases: 1
dice: [5]
questions:
  - {ask: attack, attackers: [4 Inf, 5 Inf, 6 Inf, 7 Inf], targets: [4214], roll: 5, expect: {result: D2}}
