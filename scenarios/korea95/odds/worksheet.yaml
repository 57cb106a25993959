format: 1
game: korea95
title: What are the tanks worth?
like: korea95/odds/die
questions:
  - {ask: attack, attackers: [4 Inf, 5 Inf], targets: [4214], expect: {odds: 2:1}}
