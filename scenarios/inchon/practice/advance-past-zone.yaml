format: 1
game: inchon
title: Through the gap
prompt: Attack the guards in **0403** and roll. Then put 1/5 in **0503**, between the two red battalions, in this phase.
phase: combat
phases: 1
air-points: 0
dice: [3]
map: {corners: [0101, 0705]}
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, formation: 1-marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: guards, side: NKPA, type: security, hex: 0403, cf: 2, pr: 2, ma: 8, steps: 1}
  - {id: 1/22, side: NKPA, hex: 0502, cf: 4, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0504, cf: 4, pr: 3, ma: 8}
exercise:
  rules: [5.7, 10.14]
  goal: [{ask: unit, unit: 1/5, expect: {hex: 0503}}]
  solution: [{do: attack, units: [1/5, 2/5], hexes: [0403]}, {roll: 3}, {do: advance, units: [1/5], hexes: [0403, 0503]}]
  explain: That was a step from one enemy zone hex straight to another, which no ordinary move may make.
  hints:
    - An advance is not a move. Pick 1/5 after the battle, and click where it is to end.
  wrong:
    - play: [{do: attack, units: [1/5, 2/5], hexes: [0403]}, {roll: 3}, {do: advance, units: [1/5], hexes: [0403]}, hold]
      because: The zone in 0403 does not stop an advance (5.7).
