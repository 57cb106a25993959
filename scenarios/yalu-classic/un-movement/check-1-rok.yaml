format: 1
game: yalu-classic
title: May they run?
prompt: It is the Bug-out Phase of January II. May the ROK 7th bug out?
like: yalu-classic/un-movement/bug-out
units:
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
questions:
  - {ask: bug-out, unit: ROK7, expect: {legal: false}}
exercise:
  key: legal
  rules: [24]
  explain: Classic lets the smallest units run, but still not the ROKs.
  hints:
    - One nation always has to stand.
  wrong:
    - answer: true
      because: ROK units never bug out, in either edition.
