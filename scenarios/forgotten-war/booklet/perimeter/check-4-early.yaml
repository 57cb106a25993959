format: 1
game: forgotten-war
title: Too soon
prompt: It is 29 July, and six divisions are in the zone already. What do the Communists add to their initiative roll?
date: 1950-07-29
show: [ppz]
rolls: false
map:
  from: forgotten-war
  corners: [C43.22, C53.29]
units:
  - {id: 5/1Cav, side: UN, hex: C49.22, nation: us, formation: US 1 Cav, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 27/25, side: UN, hex: C52.24, nation: us, formation: US 25 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: NK 1, side: Communist, hex: C46.26, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 2, side: Communist, hex: C46.24, nation: nk, size: division, strength: 16, ar: 2, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma], lost: 2}
  - {id: NK 3, side: Communist, hex: C47.23, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 13, side: Communist, hex: C49.27, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 15, side: Communist, hex: C51.27, nation: nk, size: division, strength: 16, ar: 2, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 9, side: Communist, hex: C47.26, nation: nk, size: division, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
questions:
  - {ask: initiative-bonus, expect: {drm: 0}}
exercise:
  key: drm
  rules: [2.6, 2.6a]
  hints:
    - When is the first count?
  wrong:
    - {answer: 2, because: The first count is in the Supply Phase of 5 August (1.10).}
