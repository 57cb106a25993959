format: 1
game: macarthur
title: Make room
prompt: Tarlac holds twelve, and Blue has just **2 points** left. Move so that nobody is lost when the turn ends.
phase: movement
phases: 1
points: 2
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Tarlac, size: large}
  - {id: BL2, side: Blue, town: Tarlac, size: large}
  - {id: BS1, side: Blue, town: Tarlac}
  - {id: BS2, side: Blue, town: Tarlac}
  - {id: BS3, side: Blue, town: Tarlac}
  - {id: BS4, side: Blue, town: Tarlac}
  - {id: BS5, side: Blue, town: Tarlac}
  - {id: BS6, side: Blue, town: Tarlac}
  - {id: BS7, side: Blue, town: Tarlac}
  - {id: BS8, side: Blue, town: Tarlac}
  - {id: BS9, side: Blue, town: Tarlac}
  - {id: BS10, side: Blue, town: Tarlac}
  - {id: RL1, side: Red, town: Lingayen, size: large}
  - {id: RS1, side: Red, town: Lingayen}
  - {id: RS2, side: Red, town: Lingayen}
exercise:
  goal:
    - {ask: stack, hex: Tarlac, expect: {legal: true}}
  solution: [{do: move, units: [BS1, BS2], hexes: [Rosales]}]
  rules: [positioning]
  explain: Any two units will do, and only the solid road is cheap enough for both.
  hints:
    - Two must leave, so each can spend only 1 point.
  wrong:
    - play: [{do: move, units: [BS1], hexes: [Cabanatuan]}]
      because: The dashed road took both points, and eleven are still in Tarlac.
