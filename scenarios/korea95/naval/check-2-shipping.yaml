format: 1
game: korea95
title: What will the ships hold?
prompt: The 9th MEB and the 3rd Marine Division have arrived, but not the 5th MEB. What is the largest landing allowed?
like: korea95/naval/leaving
units:
  - {id: 1 Mar, side: South, type: marine, hex: 0103, cf: 9, ma: 6, replacement-cf: 5, origin: stand-in}
  - {id: 1 MEB, side: South, type: marine, size: brigade, hex: 0303, cf: 8, ma: 6, service: us-marines, formation: 1-meb, airmobile: true}
  - {id: 9 MEB, side: South, type: marine, size: brigade, hex: 0303, cf: 8, ma: 6, service: us-marines, formation: 9-meb, airmobile: true, origin: stand-in}
  - {id: 4/3, side: South, type: marine, size: regiment, hex: 0303, cf: 6, ma: 6, service: us-marines, formation: 3-marine, origin: stand-in}
  - {id: Navy, side: South, type: naval, hex: 0201, cf: 8, ma: 0, range: 2, far-cf: 4, far-range: 5, origin: stand-in}
questions:
  - {ask: may, do: embark, unit: 1 Mar, expect: {legal: true}}
exercise:
  rules: [11.33]
  options:
    - text: One MEB
      because: That was the limit before the 3rd Marine Division came (11.32).
    - {text: "One Korean marine division, or three US Marine units", right: true}
    - text: One Korean marine division and three US Marine units
      because: It is one or the other (11.33).
    - text: Four US Marine units
      because: The fourth needs the 5th MEB's ships (11.34).
  hints:
    - Three arrivals raise the limit, and two of them have come.
