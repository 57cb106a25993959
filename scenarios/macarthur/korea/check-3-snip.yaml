format: 1
game: macarthur
title: One unit, two towns
prompt: With **2 points**, cut off the Red units in both Chonan and Chungju, and keep Wonju.
phase: movement
phases: 1
points: 2
campaign: korea
map:
  from: korea
  towns: [Kaesong, Seoul, Inchon, Inchon landing, Suwon, Chungju, Wonju, Chunchon, Chonan]
units:
  - {id: BS1, side: Blue, town: Inchon}
  - {id: BS2, side: Blue, town: Wonju}
  - {id: RL1, side: Red, town: Chonan, size: large}
  - {id: RS1, side: Red, town: Chonan}
  - {id: RS2, side: Red, town: Chonan}
  - {id: RS3, side: Red, town: Chungju}
  - {id: RS4, side: Red, town: Chungju}
exercise:
  goal:
    - {ask: cut-off, expect: {hexes: [Chonan, Chungju]}}
    - {ask: town, hex: Wonju, expect: {side: Blue}}
  solution: [{do: move, units: [BS1], hexes: [Suwon]}]
  guides: false
  rules: [korea.supplies]
  explain: "Suwon or Seoul will do: every line that avoids Wonju runs through both."
  hints:
    - Trace each line north, and see where they meet.
  wrong:
    - play: [{do: move, units: [BS2], hexes: [Chunchon]}]
      because: That closes one road north, but Kaesong is still open.
