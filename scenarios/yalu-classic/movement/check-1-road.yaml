format: 1
game: yalu-classic
title: A slow mile
prompt: A road costs the US 2nd <chart terrain road un-division=½> MP a hex. What does it pay to drive the four hexes to 0604?
like: yalu-classic/movement/guerrillas
questions:
  - {ask: move, unit: US2, path: [0304, 0404, 0504, 0604], expect: {cost: 5/2}}
exercise:
  key: cost
  rules: [17, 6]
  explain: Three hexes at <chart terrain road un-division=½>, and one at 1.
  hints:
    - The guerrilla changes the price of its own hex only.
  wrong:
    - answer: 2
      because: The guerrilla's hex costs 1 MP by road.
    - answer: 3
      because: The cost is raised to 1, and not by 1.
