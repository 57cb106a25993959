format: 1
game: korea95
title: The first ships
prompt: Only the 9th MEB's ships have come. **1 MEB** is in the At Sea box. May it land at 0603?
like: korea95/practice/only-marines
arrived: [9-meb]
waiting: [{by: sea, turn: 9, unit: {id: 1 MEB, side: South, type: marine, size: brigade, hex: 0103, cf: 8, ma: 6, service: us-marines, formation: 1-meb, airmobile: true, origin: stand-in}}]
questions:
  - {ask: entry, unit: 1 MEB, do: land, hex: 0603, expect: {legal: true}}
exercise:
  rules: [11.32]
  key: legal
  explain: These ships land one brigade a turn, either the 1st MEB or the 9th.
  hints:
    - Two brigades may use the first ships.
  wrong:
    - answer: false
      because: The 1st MEB may use them, as well as the 9th.
