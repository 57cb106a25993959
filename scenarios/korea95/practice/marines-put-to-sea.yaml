format: 1
game: korea95
title: A turn at sea
prompt: 9 MEB begins this phase in a port, and the South wants it on the beach at 0603. What is the soonest that it can land?
like: korea95/practice/only-marines
waiting: []
units:
  - {id: 9 MEB, side: South, type: marine, size: brigade, hex: 0303, cf: 8, ma: 6, service: us-marines, formation: 9-meb, airmobile: true, origin: stand-in}
  - {id: Navy, side: South, type: naval, hex: 0201, cf: 8, ma: 0, range: 2, far-cf: 4, far-range: 5, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0505, cf: 5, ma: 6}
questions:
  - {ask: may, do: embark, unit: 9 MEB, expect: {legal: true}}
exercise:
  rules: [11.35]
  options:
    - {text: "Next turn, after this one in the At Sea box", right: true}
    - text: In this phase
      because: Only a raid by a UW unit arrives at once (11.2).
    - text: In two turns
      because: One turn at sea is enough, though it may stay longer (11.35).
  hints:
    - Where does it go when it leaves the port?
