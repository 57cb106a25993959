format: 1
game: inchon
title: Direct the traffic
like: inchon/stacking/limit
prompt: Inchon holds four battalions and two companies. Spread them out, and press **End movement**. Then go back, leave a hex overfull, and see what it costs.
phase: movement
phases: 1
units:
  - {id: 1/32, side: UN, hex: 0203, cf: 6, pr: 4, ma: 10}
  - {id: 2/32, side: UN, hex: 0203, cf: 6, pr: 4, ma: 10}
  - {id: 3/32, side: UN, hex: 0203, cf: 6, pr: 4, ma: 10}
  - {id: 1Eng, side: UN, type: engineer, formation: 1-marine, hex: 0203, cf: 3, pr: 5, ma: 10}
  - {id: A/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0203, cf: 3, pr: 5, ma: 12}
  - {id: B/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0203, cf: 3, pr: 5, ma: 12}
  - {id: 1/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
questions:
  - {ask: stack, hex: 0203, expect: {legal: false, battalions: 14/3}}
