format: 1
game: yalu-classic
title: Empty the dumps
prompt: The Communists have 4 ASP, and every die that you roll will be a 2. Leave them with **none**.
like: yalu-classic/support/missions
phases: 1
asp: 4
dice: [2, 2, 2, 2, 2, 2, 2]
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: DD, side: UN, nation: US, type: dd, hex: 0705, cf: 1}
exercise:
  goal:
    - {ask: tracks, expect: {asp: 0}}
  solution: [{do: raid, units: [DD], number: 3}, {roll: 2}, {roll: 2}, {roll: 2}, {roll: 2}]
  rules: [26]
  explain: Three air factors and the destroyer make four dice. Now no Communist assault can be better than 1:2 until more supply arrives.
  hints:
    - You have three air factors, and need a fourth die.
    - A ship may join a supply attack from anywhere.
  wrong:
    - play: [{do: raid, number: 3}, {roll: 2}, {roll: 2}, {roll: 2}]
      because: One point is left, and the destroyer has not fired.
