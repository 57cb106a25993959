format: 1
game: yalu
title: Spend it all
prompt: You have 6 ASP. Declare attacks on the ROK divisions so as to use **exactly all six**.
like: yalu/attack-supply/budget
phases: 1
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0201, cf: 5, army: 38}
  - {id: ROK6, side: UN, nation: ROK, hex: 0202, cf: 4}
  - {id: 124, side: Communist, nation: PVA, hex: 0704, cf: 5, army: 42}
  - {id: ROK8, side: UN, nation: ROK, hex: 0705, cf: 4}
exercise:
  goal:
    - {ask: tracks, expect: {asp: 0}}
  solution: [{do: attack, units: [112], hexes: [0202], number: 2}, {do: attack, units: [124], hexes: [0705]}]
  rules: [11.4.2, 10.5.4]
  hints:
    - The two attacks cost 1 and 3. What else can ASP buy?
  wrong:
    - play: [{do: attack, units: [112], hexes: [0202]}, {do: attack, units: [124], hexes: [0705]}]
      because: That leaves 2, which would have bought artillery for one of them.
