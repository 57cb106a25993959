format: 1
game: korea95
title: Keep the road open
prompt: Move **1 Inf** to **0103**, and see to it that its supply line will still be open when the phase ends.
like: korea95/militia/back
show: []
exercise:
  goal:
    - {ask: unit, unit: 1 Inf, expect: {hex: 0103}}
    - {ask: unit, unit: 3R, expect: {hex: 0304}}
  solution: [{do: move, units: [1 Inf], hexes: [0204, 0103]}, {do: move, units: [3R], hexes: [0504, 0404, 0304]}]
  rules: [13.1]
  explain: Every town on a supply road needs a garrison. That is good work for the North's reserve divisions.
  hints:
    - What happens to the city if it is empty when the phase ends?
  wrong:
    - play: [{do: move, units: [1 Inf], hexes: [0204, 0103]}, done]
      because: The empty city has regained its militia, which cuts the road (13.1).
    - play: [{do: move, units: [1 Inf], hexes: [0204, 0103]}, {do: move, units: [3R], hexes: [0504, 0404]}, done]
      because: Standing next to the city is not enough. A unit must be in it (13.1).
