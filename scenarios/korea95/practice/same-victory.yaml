format: 1
game: korea95
title: One test for five wars
prompt: In scenario **3**, Isolationism, no US unit takes part. What does the South then need in order to win?
like: korea95/practice/scenario-one
scenario: 3
units:
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 5216, cf: 11, ma: 12, set-up: a}
  - {id: 1 Inf, side: North, type: infantry, hex: 5315, cf: 5, ma: 6, set-up: free}
exercise:
  rules: [17.4, 17.43]
  solution: [done]
  options:
    - {text: The same six urban hexes as in every scenario, right: true}
    - text: "Fewer urban hexes, since it fights alone"
      because: The scenarios change the forces, and not the test of victory (17.4).
    - text: To hold Seoul
      because: No one town decides any scenario (17.3).
  hints:
    - What do the scenarios change, and what do they share?
