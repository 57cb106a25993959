format: 1
game: macarthur
title: A bad road out
prompt: Red must retreat from Taejon. The only clear road is the **dotted** one to Chongju. May it go that way?
map: {towns: [Kumchon, Taejon, Chongju], routes: {solid: [[Kumchon, Taejon]], dotted: [[Taejon, Chongju]]}}
units:
  - {id: BL1, side: Blue, town: Kumchon, size: large, attacking: Taejon}
  - {id: BL2, side: Blue, town: Kumchon, size: large, attacking: Taejon}
  - {id: RS1, side: Red, town: Taejon}
  - {id: RS2, side: Red, town: Taejon}
questions:
  - {ask: retreat, unit: RS1, with: [RS2], path: [Chongju], expect: {legal: true}}
exercise:
  rules: [retreating]
  key: legal
  explain: A retreat costs no points, so any clear road will do.
  hints:
    - What does a retreat cost?
  wrong:
    - answer: false
      because: The kind of road makes no difference to a retreat.
