format: 1
game: korea95
title: One more at the line
prompt: The North is setting up. 0504, next to the line, is full with two divisions. May **1 Cdo** start there too?
like: korea95/airlift/check-3-again
turn: 1
side: North
phase: north-set-up
units:
  - {id: 1 Inf, side: North, type: infantry, hex: 0504, cf: 5, ma: 6, set-up: free}
  - {id: 2 Inf, side: North, type: infantry, hex: 0504, cf: 5, ma: 6, set-up: free}
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 0604, cf: 3, ma: 6, origin: stand-in, set-up: free}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0404, cf: 11, ma: 12}
questions:
  - {ask: may, do: place, unit: 1 Cdo, hex: 0504, expect: {legal: true}}
exercise:
  rules: [12.11, 17.12]
  key: legal
  explain: It has until the end of the first Movement Phase to leave, by tunnel or on foot.
  hints:
    - Commandos have a set-up rule of their own.
  wrong:
    - answer: false
      because: One commando brigade may overstack each hex beside the line at set-up (12.11).
