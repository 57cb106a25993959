format: 1
game: korea95
title: The way off
prompt: 9 MEB is on the coast at 0503, which is **not** a landing area. May it be **evacuated** from there?
like: korea95/practice/marines-put-to-sea
units:
  - {id: 9 MEB, side: South, type: marine, size: brigade, hex: 0503, cf: 8, ma: 6, service: us-marines, formation: 9-meb, airmobile: true, origin: stand-in}
  - {id: Navy, side: South, type: naval, hex: 0201, cf: 8, ma: 0, range: 2, far-cf: 4, far-range: 5, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0504, cf: 5, ma: 6}
questions:
  - {ask: may, do: withdraw, unit: 9 MEB, expect: {legal: false}}
exercise:
  rules: [11.4]
  key: legal
  explain: It must first march to 0603, using up to half its MP.
  hints:
    - Marines need more of a beach than raiders do.
  wrong:
    - answer: true
      because: Any coast will do for a UW unit, but marines leave only from a landing area.
