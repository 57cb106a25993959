format: 1
game: forgotten-war
title: Volunteers
prompt: "Option 4.11 is in use. Win a free Pax, and put it in P'yongyang."
like: forgotten-war/booklet/options/streets-on
exercise:
  goal:
    - {ask: stack, hex: B03.06, expect: {re: 1/4}}
  solution: [{do: move, units: [NK 3], hexes: [B03.04]}, {do: place, hexes: [B03.06]}]
  rules: [4.11]
  hints:
    - "Take a city on the list, then place the Pax at that supply source."
  wrong:
    - play: [{do: move, units: [NK 3], hexes: [B03.06]}]
      because: P'yongyang is yours already. A city pays only when it changes hands (4.11).
