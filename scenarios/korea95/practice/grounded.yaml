format: 1
game: korea95
title: Grounded
prompt: It is **turn 1**. 1 SF begins the phase at a friendly base. May it go by **air transport** to the base in 0306?
like: korea95/airlift/check-3-again
turn: 1
phase: movement
units:
  - {id: 1 SF, side: South, type: airborne-commando, size: brigade, hex: 0102, cf: 2, ma: 6, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0504, cf: 5, ma: 6}
questions:
  - {ask: may, do: air-transport, unit: 1 SF, hex: 0306, expect: {legal: false}}
exercise:
  rules: [17.22]
  key: legal
  explain: Air transport, assaults, raids and landings all begin on turn 2.
  hints:
    - Would the answer differ next turn?
  wrong:
    - answer: true
      because: Nothing goes by air transport on turn 1.
