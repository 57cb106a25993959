format: 1
game: korea95
title: The North's answer
prompt: A helicopter has just reacted into 4214. What may the North still do before it attacks?
phase: adjustment
phases: 1
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 4314, cf: 2, ma: 16}
  - {id: 5 Inf, side: North, type: infantry, hex: 4414, cf: 5, ma: 6}
  - {id: 1 Avn, side: South, type: helicopter, size: brigade, hex: 4214, cf: 6, ma: 13}
  - {id: 31R, side: South, type: semi-motorized, hex: 4214, cf: 8, ma: 12, reserve: true}
questions:
  - {ask: phase, expect: {phase: adjustment}}
exercise:
  options:
    - {text: Move 5 Inf up to join the attack, because: Its Movement Phase is over.}
    - {text: Change the top unit in 4314, right: true}
    - {text: Nothing at all, because: One short phase lies between the reaction and the attacks.}
  rules: [3, 5.4]
  solution: [{do: top, units: [1 Tk]}]
  explain: That is all that the Adjustment Phase allows.
  hints:
    - The next phase is called Adjustment.
