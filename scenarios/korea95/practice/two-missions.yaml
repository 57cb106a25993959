format: 1
game: korea95
title: Two kinds of mission
prompt: The North has moved, and the South has 8 air points. What must the South **announce** now?
like: korea95/practice/nothing-vacated
phase: air-allocation
phases: 1
air-points: 8
exercise:
  rules: [8.2]
  solution: [{do: allocate, number: 3}]
  options:
    - {text: "How many go to interdiction, and how many to close support", right: true}
    - text: Which battles it will support
      because: No attack has been declared yet. Points join each battle as it is fought (8.22).
    - text: How many go to air supply
      because: Air supply costs no air points (6.41).
  hints:
    - Air points fly two kinds of mission.
