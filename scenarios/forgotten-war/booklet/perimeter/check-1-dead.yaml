format: 1
game: forgotten-war
title: A division with a gap
prompt: One regiment of the 4th Division is in the dead pile. Its other three counters are in the zone. How many divisions count?
date: 1950-08-05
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
  - {id: NK 15, side: Communist, hex: C51.28, nation: nk, size: division, strength: 16, ar: 2, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 5/4, side: Communist, hex: C47.26, nation: nk, formation: NK 4 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: 18/4, side: Communist, hex: C47.25, nation: nk, formation: NK 4 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: Art/4, side: Communist, hex: C48.26, nation: nk, type: artillery, formation: NK 4 Inf, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in}
  - {id: NK Brk, side: Communist, hex: C50.26, nation: nk, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
dead:
  - {id: 16/4, side: Communist, nation: nk, formation: NK 4 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
questions:
  - {ask: perimeter, expect: {divisions: 5}}
exercise:
  key: divisions
  rules: [1.10]
  hints:
    - Dead counters are ignored.
    - Check that each division really is on a tinted hex.
  wrong:
    - {answer: 4, because: "The 4th counts: only its living counters have to be inside (1.10)."}
    - {answer: 6, because: "The 15th is just outside, and a breakdown regiment never counts (1.10)."}
