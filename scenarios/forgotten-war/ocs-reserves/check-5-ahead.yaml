format: 1
game: forgotten-war
title: Think a phase ahead
prompt: You hope to open the road in the Combat Phase. Ready the tanks now, in the Movement Phase, so that they can then drive through with all their MP.
side: UN
phase: movement
phases: 1
like: forgotten-war/ocs-reserves/try
exercise:
  goal:
    - {ask: unit, unit: 1Tk/1Mar, expect: {mode: reserve}}
  solution: [{do: reserve, units: [1Tk/1Mar]}]
  rules: [OCS 5.7]
  explain: They could still creep a quarter of their MP now, for an extra 1T of fuel.
  hints:
    - Who may act in the Exploitation Phase without having fought?
  wrong:
    - play: [{do: move, units: [1Tk/1Mar], hexes: [C03.02]}]
      because: A mode is chosen before the first step. Now they cannot go into Reserve.
