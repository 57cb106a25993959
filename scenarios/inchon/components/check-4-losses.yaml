format: 1
game: inchon
title: Spread the losses
like: inchon/components/parade
prompt: Attack 0604 with both Marine battalions, and roll. Then play red, and pay the result so that **every red counter survives in 0604**. Only 877AF has a blank back.
phase: combat
phases: 1
air-points: 0
dice: [3]
units:
  - {id: 1/5, side: UN, type: marine, hex: 0504, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0503, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0604, cf: 5, pr: 3, ma: 8}
  - {id: 1/107S, side: NKPA, type: security, hex: 0604, cf: 3, pr: 2, ma: 8}
  - {id: 877AF, side: NKPA, type: air-force, hex: 0604, cf: 1, pr: 1, ma: 6, steps: 1}
exercise:
  goal:
    - {ask: unit, unit: 1/22, expect: {hex: 0604, steps: 1}}
    - {ask: unit, unit: 1/107S, expect: {hex: 0604, steps: 1}}
    - {ask: unit, unit: 877AF, expect: {hex: 0604}}
  rules: [2.12]
  solution: [{do: attack, units: [1/5, 2/5], hexes: [0604]}, {roll: 3}, {do: lose, units: [1/22]}, {do: lose, units: [1/107S]}]
  explain: Each two-step unit can take one loss and stay. 877AF has only one step.
  hints: [Red owes two steps. Count the steps of each counter., Flip each of the other two once.]
  wrong:
    - play: [{do: attack, units: [1/5, 2/5], hexes: [0604]}, {roll: 3}, {do: lose, units: [877AF]}]
      because: 877AF has one step, so its first loss removes it (2.12C).
