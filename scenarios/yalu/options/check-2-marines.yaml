format: 1
game: yalu
title: Down the road
prompt: Options 22.2 and 22.3 are on. Start one Marine regiment in **0604**, and leave the other two in 0603.
like: yalu/options/pieces
phases: 1
exercise:
  goal:
    - {ask: hex, hex: 0604, expect: {units: 1}}
    - {ask: hex, hex: 0603, expect: {units: 2}}
  solution: [{do: break-down, units: [1Mar]}, {do: shift, units: [5M], hexes: [0604]}]
  rules: [22.3]
  hints:
    - Start the division as regiments first.
  wrong:
    - play: [{do: shift, units: [1Mar], hexes: [0604]}]
      because: That is legal, but it takes all three regiments along.
