format: 1
game: inchon
title: Report for duty
like: inchon/first-steps/ashore
prompt: Orders have come. March 1/5 to the hex in **column 6, row 2**. Click the counter, then the hex.
phase: movement
phases: 1
units:
  - {id: 1/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
exercise:
  goal: [{ask: unit, unit: 1/5, expect: {hex: 0602}}, {ask: hex, hex: 0602, expect: {units: 1}}]
  rules: [2.2, 9.1]
  solution: [{do: move, units: [1/5], hexes: [0403, 0503, 0603, 0602]}]
  explain: Column 06 and row 02 make hex 0602.
  hints:
    - "The column comes first, and each half of the number has two digits."
    - "Look for 0602, just short of the stream."
  wrong:
    - play: [{do: move, units: [1/5], hexes: [0403, 0503, 0603]}]
      because: Right column, but that is row 3. Go one hex up.
