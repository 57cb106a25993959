format: 1
game: inchon
title: A mailed fist
like: inchon/stacking/limit
prompt: Gather **five counters** in 0503, without breaking the limit.
phase: movement
phases: 1
units:
  - {id: 1/5, side: UN, type: marine, hex: 0503, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0402, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, hex: 0404, cf: 7, pr: 5, ma: 10}
  - {id: A/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0302, cf: 3, pr: 5, ma: 12}
  - {id: B/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0303, cf: 3, pr: 5, ma: 12}
  - {id: C/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0304, cf: 3, pr: 5, ma: 12}
  - {id: 1/22, side: NKPA, hex: 0603, cf: 5, pr: 3, ma: 8}
exercise:
  goal:
    - {ask: stack, hex: 0503, expect: {legal: true}}
    - {ask: hex, hex: 0503, expect: {units: 5}}
  rules: [8.1]
  solution:
    - {do: move, units: [2/5], hexes: [0403, 0503]}
    - {do: move, units: [A/1Tk], hexes: [0403, 0503]}
    - {do: move, units: [B/1Tk], hexes: [0403, 0503]}
    - {do: move, units: [C/1Tk], hexes: [0404, 0503]}
  explain: "Two battalions and three companies: five counters, and exactly three battalions."
  hints:
    - "To join a friend, click your counter, then the friend, then the Send button."
    - "A third battalion would leave no room for any tanks."
  wrong:
    - play:
        - {do: move, units: [2/5], hexes: [0403, 0503]}
        - {do: move, units: [3/5], hexes: [0503]}
      because: Three battalions fill the hex with only three counters.
