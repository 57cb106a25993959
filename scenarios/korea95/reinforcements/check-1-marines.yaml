format: 1
game: korea95
title: Two rolls
prompt: The first variable roll is a **3**, and the second a **2**. On which turn does the 3rd Marine Division arrive?
phases: 37
like: korea95/reinforcements/example-16-2
exercise:
  rules: [16.21, 16.22]
  solution: [{roll: 3}, done, done, {roll: 6}, done, done, done, done, {roll: 6}, done, done, done, done, {roll: 6}, done, done, {roll: 2}]
  options:
    - text: Turn 3
      because: The second roll gives a wait, counted from the 9th MEB's arrival (16.22).
    - text: Turn 5
      because: Add 1 to each die (16.21, 16.22).
    - text: Turn 6
      because: Add 1 to both dice, not just one (16.21, 16.22).
    - {text: Turn 7, right: true}
  hints:
    - First find the 9th MEB's turn. Then add the wait.
