format: 1
game: korea95
title: Room for a fourth
prompt: The **5th MEB** has arrived. Three US Marine units have landed at 0603 in this phase. May 7 MEB land there too?
like: korea95/practice/only-marines
arrived: [9-meb, 3-marine, 5-meb]
used: [landing]
ashore: [brigade, brigade, brigade]
beach: 0603
waiting: [{by: sea, turn: 9, unit: {id: 7 MEB, side: South, type: marine, size: brigade, hex: 0103, cf: 8, ma: 6, service: us-marines, formation: 7-meb, airmobile: true, origin: stand-in}}]
units:
  - {id: Navy, side: South, type: naval, hex: 0603, cf: 8, ma: 0, range: 2, far-cf: 4, far-range: 5, origin: stand-in}
  - {id: 9 MEB, side: South, type: marine, size: brigade, hex: 0604, cf: 8, ma: 6, service: us-marines, formation: 9-meb, airmobile: true, origin: stand-in, moved: true}
  - {id: 1 MEB, side: South, type: marine, size: brigade, hex: 0604, cf: 8, ma: 6, service: us-marines, formation: 1-meb, airmobile: true, origin: stand-in, moved: true}
  - {id: 5 MEB, side: South, type: marine, size: brigade, hex: 0603, cf: 8, ma: 6, service: us-marines, formation: 5-meb, airmobile: true, origin: stand-in, moved: true}
  - {id: 1 Inf, side: North, type: infantry, hex: 0505, cf: 5, ma: 6}
questions:
  - {ask: entry, unit: 7 MEB, do: land, hex: 0603, expect: {legal: true}}
exercise:
  rules: [11.34]
  key: legal
  explain: The 5th MEB's ships raise the limit from three units to four.
  hints:
    - Three arrivals bring ships, and this was the last of them.
  wrong:
    - answer: false
      because: Three was the limit before the 5th MEB came (11.33).
