format: 1
game: korea95
title: No ships needed
prompt: It is turn 2, and no US Marines have arrived. May 7 SF, in port, **raid** the empty coast at 0503?
like: korea95/practice/no-ships-yet
turn: 2
units:
  - {id: 7 SF, side: South, type: airborne-commando, size: brigade, hex: 0303, cf: 2, ma: 6, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0505, cf: 5, ma: 6}
questions:
  - {ask: may, do: raid, unit: 7 SF, hex: 0503, expect: {legal: true}}
exercise:
  rules: [11.2]
  key: legal
  explain: Raids begin on turn 2, and use none of the landing ships.
  hints:
    - Which operations wait for the 9th MEB?
  wrong:
    - answer: false
      because: It is landings that wait for American ships (11.31).
