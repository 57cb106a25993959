format: 1
game: korea95
title: Off any beach
prompt: 5 SF is on the coast at 0503, which is **not** a landing area. May it be **evacuated** to the port in 0103?
like: korea95/practice/marines-put-to-sea
units:
  - {id: 5 SF, side: South, type: airborne-commando, size: brigade, hex: 0503, cf: 2, ma: 6, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0504, cf: 5, ma: 6}
questions:
  - {ask: may, do: evacuate, unit: 5 SF, hex: 0103, expect: {legal: true}}
exercise:
  rules: [11.41]
  key: legal
  explain: It goes straight to the port, with no turn at sea.
  hints:
    - Raiders need less of a beach than marines do.
  wrong:
    - answer: false
      because: Only marines need a landing area (11.4).
