format: 1
game: forgotten-war
title: Second thoughts
prompt: The zone was abandoned on 8 August. It is now 19 August, and six divisions are inside again. The supply roll is 9. How many SP arrive?
ppz: abandoned
date: 1950-08-19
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
  - {ask: supply-roll, roll: 9, expect: {sp: 2}}
exercise:
  key: sp
  rules: [1.10]
  hints:
    - Is the count ever made again?
    - A 9 gives 3 SP on the summer column, and 2 on No PPZ.
  wrong:
    - {answer: 3, because: "Once abandoned, the zone stays so until October (1.10)."}
