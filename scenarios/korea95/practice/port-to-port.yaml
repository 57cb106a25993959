format: 1
game: korea95
title: From port to port
prompt: The 3rd Marine Division's ships have come, and nothing has sailed this turn. 1 ROK is no marine unit. May it **put to sea** from its port?
like: korea95/practice/marines-put-to-sea
units:
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0103, cf: 11, ma: 12}
  - {id: Navy, side: South, type: naval, hex: 0201, cf: 8, ma: 0, range: 2, far-cf: 4, far-range: 5, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0505, cf: 5, ma: 6}
questions:
  - {ask: may, do: embark, unit: 1 ROK, expect: {legal: true}}
exercise:
  rules: [11.5]
  key: legal
  explain: It may come into any friendly port on a later turn.
  hints:
    - Not every voyage ends on a beach.
  wrong:
    - answer: false
      because: Only marines make landings, but any unit can go by sea transport.
