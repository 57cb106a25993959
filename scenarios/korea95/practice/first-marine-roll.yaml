format: 1
game: korea95
title: The first roll
prompt: On turn 1 the South rolls for the 9th MEB and the naval unit, and gets a **4**. When do they arrive?
like: korea95/reinforcements/example-16-2
phases: 1
exercise:
  rules: [16.21, 17.24]
  solution: [{roll: 4}]
  options:
    - {text: On turn 5, right: true}
    - text: On turn 4
      because: Add 1 to the die (16.21).
    - text: On turn 6
      because: The die plus 1 is the turn itself, and not a wait (16.21).
    - text: That roll is not made until turn 2
      because: It is made in the South's first Movement Phase (17.24).
  hints:
    - They can never come on turn 1 itself.
