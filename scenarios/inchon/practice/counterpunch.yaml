format: 1
game: inchon
title: Follow them up
prompt: Play both sides. Attack 1/5 with **1/22**, roll, and pay red's result by retreating. Then get **1/5 into 0403**.
side: NKPA
phase: combat
phases: 1
air-points: 0
dice: [1]
map: {corners: [0101, 0705], routes: {road: [[0403, 0503, 0603, 0703]]}}
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0403, cf: 4, pr: 3, ma: 8}
exercise:
  rules: [10.17]
  goal: [{ask: unit, unit: 1/5, expect: {hex: 0403}}]
  solution: [{do: attack, units: [1/22], hexes: [0303]}, {roll: 1}, fall-back, {do: retreat, units: [1/22], hexes: [0503, 0603]}, {do: advance, units: [1/5], hexes: [0403]}]
  explain: A defender whose own result is 0 may take the hex that the attacker left, and no more.
  hints:
    - The defender can advance only if the attacker's hex is emptied.
  wrong:
    - play: [{do: attack, units: [1/22], hexes: [0303]}, {roll: 1}, fall-back, {do: retreat, units: [1/22], hexes: [0503, 0603]}, {do: advance, units: [1/5], hexes: [0403, 0503]}]
      because: A defender advances one hex only (10.17B).
