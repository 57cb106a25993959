format: 1
game: forgotten-war
title: Who is trapped?
prompt: Option 4.17 is in use. This **Chinese** division cannot trace supply. May it try to break out?
like: forgotten-war/booklet/options/breakout-on
date: 1951-03-01
china: intervened
units:
  - {id: CCF 112, side: Communist, hex: B05.02, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 19, side: Communist, hex: B06.08, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 9/2, side: UN, hex: B04.04, nation: us, formation: US 2 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 5/1Mar, side: UN, hex: B06.04, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
questions:
  - {ask: breakout, unit: CCF 112, expect: {legal: true}}
exercise:
  key: legal
  rules: [4.17]
  hints:
    - Read the option's name.
  wrong:
    - {answer: false, because: The option binds only North Koreans (4.17).}
