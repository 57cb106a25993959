like: first-move
title: Go round
prompt: Move Baker to 0304.
exercise:
  goal:
    - {ask: get-to, unit: Baker, hex: 0304, expect: {cost: 0}}
  solution: [{do: move, units: [Baker], hexes: [0204, 0304]}]
  rules: [1.1]
  explain: Two clear hexes cost no more than one rough.
  hints: [Keep off the rough ground.]
  wrong:
    - {play: [{do: move, units: [Baker], hexes: [0203]}], because: That one rough hex took all of Baker's points.}
