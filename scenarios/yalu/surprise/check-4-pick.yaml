format: 1
game: yalu
title: Find the sleeper
prompt: The ROK 7th is surprised, and the ROK 8th is not. Your next roll will be a 7. Fire so that one of them is **neutralized**.
like: yalu/surprise/mixed
side: Communist
phase: assault
phases: 1
dice: [7]
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: ROK8, side: UN, nation: ROK, hex: 0403, cf: 4}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4, surprised: true}
attacks:
  - {hexes: [0403], units: [112, 113, 114], kind: supplied}
exercise:
  goal:
    - {ask: unit, unit: ROK7, expect: {neutralized: true}}
  solution:
    - {do: fire, units: [112, 113, 114], hexes: [0403]}
    - {do: target, units: [ROK7]}
    - {roll: 7}
    - {do: retreat, units: [ROK7], hexes: [0404, 0405]}
  rules: [10.1.3]
  explain: At <from cf=3:1> an unmodified 7 is an <result=NR>.
  hints:
    - At <from cf=3:1> you need a <from combat=7> or less after modifiers.
  wrong:
    - play: [{do: fire, units: [112, 113, 114], hexes: [0403]}, {do: target, units: [ROK7, ROK8]}, {roll: 7}]
      because: With an alert unit among the targets the mountain counts, and the odds fall too.
