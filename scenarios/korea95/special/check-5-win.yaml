format: 1
game: korea95
title: Make it count
prompt: The die will show a **5**. Eliminate 1 ROK outright, with a <result=DE>.
like: korea95/special/chemicals
air-points: 0
dice: [5, 1]
units:
  - {id: 820 Corps, side: North, type: armored-corps, hex: 0504, cf: 8, ma: 16, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
  - {id: 3 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
  - {id: 1 CA, side: North, type: combined-arms, size: brigade, hex: 0405, cf: 4, ma: 16, origin: stand-in}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0304, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
exercise:
  goal:
    - {ask: unit, unit: 1 ROK, expect: {where: track}}
  solution: [{do: attack, units: [1 Inf, 2 Inf, 3 Inf, 1 CA], hexes: [0304]}, {do: chemical, units: [820 Corps]}, {do: support, units: [820 Corps]}, {roll: 5}, {roll: 1}]
  rules: [14.4, 14.3]
  explain: <from cf=27> against <from cf=5½> is <from cf=4:1>, and the combined arms brigade turns the 5 into a 6.
  hints:
    - On our table it takes <from combat=4:1> and a modified <from combat=6>.
    - The corps can both use chemicals and support.
  wrong:
    - play: [{do: attack, units: [1 Inf, 2 Inf, 3 Inf, 1 CA], hexes: [0304]}, {do: chemical, units: [820 Corps]}, done, {roll: 5}]
      because: Chemicals do not use up the corps. It can add its <from cf=8> as artillery too (14.2).
