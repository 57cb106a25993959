format: 1
game: inchon
title: Just dropped in
prompt: 1/187 entered the map **this turn**, far from any source. Is it in supply?
turn: 4
map: {corners: [0101, 0705], terrain: {hill: [0502, 0601]}}
units:
  - {id: 1/187, side: UN, formation: 187, hex: 0403, cf: 4, pr: 4, ma: 10, type: airborne-infantry, arrived: 4}
  - {id: 1/22, side: NKPA, hex: 0603, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: supply, unit: 1/187, expect: {supplied: true}}
exercise:
  rules: [6.1]
  key: supplied
  explain: It needs a line only from the next turn.
  hints:
    - New units bring something with them.
  wrong:
    - answer: false
      because: Every unit is in supply for the turn on which it enters the map (6.1C).
