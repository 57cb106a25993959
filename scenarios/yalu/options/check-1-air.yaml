format: 1
game: yalu
title: Thin cover
prompt: The weather gives the UN <from weather-effects=2> defensive air units and <from weather-effects=3> offensive ones, but the Chinese Air Force sorties. How many **offensive** ones are left, as we read the rule?
like: yalu/options/sortie
turn: 15
phase: movement
weather: overcast
sortie: true
questions:
  - {ask: weather, expect: {offensive-air: 2}}
exercise:
  key: offensive-air
  rules: [22.4]
  hints:
    - Halve it, and round up what is left.
  wrong:
    - answer: 1
      because: That rounds up the loss, which is the other reading.
    - answer: 3
      because: The sortie cuts the air units of both player-turns.
