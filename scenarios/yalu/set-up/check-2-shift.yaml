format: 1
game: yalu
title: Facing the ROKs
prompt: The 66th Army (the 196th and 197th) may use area 1 or 2. Start the 196th in **0702**, make the set-up legal, and finish it.
like: yalu/set-up/armies
phases: 4
exercise:
  goal:
    - {ask: unit, unit: 196, expect: {hex: 0702}}
    - {ask: tracks, expect: {asp: 12}}
  solution: [{do: shift, units: [196], hexes: [0702]}, {do: shift, units: [197], hexes: [0602]}, done]
  rules: [21.2]
  explain: The whole army is in area 2, and the game opens with the first turn's 12 ASP.
  hints:
    - Where one division of the army goes, the other must follow.
  wrong:
    - play: [{do: shift, units: [196], hexes: [0702]}, done]
      because: That leaves the army astride two areas (21.2).
