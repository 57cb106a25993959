format: 1
game: inchon
title: Keep the tanks away
like: inchon/options/weather
prompt: The 105th's number is **<from turn-track=2>** today. You have 10 air points. Play your Movement and Combat Phases so that **no roll** can bring it.
turn: 12
side: UN
phase: movement
phases: 2
air-points: 10
units:
  - {id: 1/32, side: UN, formation: 7-infantry, hex: 0403, cf: 6, pr: 4, ma: 10}
  - {id: 1/70, side: NKPA, hex: 0701, cf: 5, pr: 3, ma: 8}
exercise:
  goal:
    - {ask: 105th, expect: {roll: 0}}
  rules: [16.6, 7.8]
  solution: [{do: move, units: [1/32], hexes: [0503, 0604, 0704]}, done, {do: interdict, number: 10}]
  explain: The bombing lowers the number to <from turn-track=1>, and Suwon raises every roll to 2 or more.
  hints: [Ten air points do half the job., What does control of Suwon do to the roll (7.8C)?]
  wrong:
    - play: [done, {do: interdict, number: 10}]
      because: A roll of 1 still brings a regiment.
