format: 1
game: korea95
title: Caught by surprise
prompt: On **turn 1** the North has moved, and the South has flown its interdiction. When may 1 Avn first move?
like: korea95/practice/reserves-wait
side: North
phase: reaction
phases: 3
units:
  - {id: 1 Avn, side: South, type: helicopter, size: brigade, hex: 4014, cf: 6, ma: 13, origin: stand-in}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4214, cf: 11, ma: 12}
  - {id: 1 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
exercise:
  rules: [17.23]
  solution: [done]
  options:
    - {text: In the South's Movement Phase of this turn, right: true}
    - text: "Now, before the North attacks"
      because: Turn 1 has no Reaction Phase (17.23).
    - text: Not until turn 2
      because: Only the reaction is missing. Helicopters move as usual in the South's own phase (9.1).
  hints:
    - One phase is left out of turn 1.
