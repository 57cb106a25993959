format: 1
game: forgotten-war
title: Find a sixth
prompt: Five divisions are in the zone. Occupy it before the Supply Phase.
side: Communist
phase: movement
phases: 1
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
  - {id: NK 15, side: Communist, hex: C51.27, nation: nk, size: division, strength: 16, ar: 2, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 5/4, side: Communist, hex: C47.26, nation: nk, formation: NK 4 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: 18/4, side: Communist, hex: C47.25, nation: nk, formation: NK 4 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: 16/4, side: Communist, hex: C48.28, nation: nk, formation: NK 4 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Art/4, side: Communist, hex: C45.26, nation: nk, type: artillery, formation: NK 4 Inf, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in}
  - {id: NK Brk, side: Communist, hex: C50.28, nation: nk, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
exercise:
  goal:
    - {ask: perimeter, expect: {occupied: true}}
  solution: [{do: move, units: [Art/4], hexes: [C46.25]}, {do: move, units: [16/4], hexes: [C48.27]}]
  rules: [1.10]
  hints:
    - Three counters are outside, and only two of them matter.
  wrong:
    - play: [{do: move, units: [NK Brk], hexes: [C50.27]}]
      because: A breakdown regiment is never counted (1.10).
    - play: [{do: move, units: [16/4], hexes: [C48.27]}]
      because: The 4th Division's artillery must come in as well (1.10).
