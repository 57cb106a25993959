format: 1
game: inchon
title: A second trench
prompt: 1/22 stands in a finished position. May 2/22, in the **next hex**, start one of its own?
like: inchon/practice/dig-deeper
units:
  - {id: 1/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0504, cf: 4, pr: 3, ma: 8}
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0203, cf: 7, pr: 5, ma: 10}
questions:
  - {ask: build, unit: 2/22, expect: {legal: true}}
exercise:
  rules: [13.1]
  key: legal
  explain: The limit is one marker in a hex, however close the next is.
  hints:
    - Only an enemy next door stops the work.
  wrong:
    - answer: false
      because: Positions need no gap between them (13.4A).
