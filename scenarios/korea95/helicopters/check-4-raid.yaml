format: 1
game: korea95
title: There and back
prompt: Set **1 SF** down on the road in **0504**, and end with its helicopter back in **0104**.
like: korea95/helicopters/lift
units:
  - {id: 1 Avn, side: South, type: helicopter, size: brigade, hex: 0104, cf: 6, ma: 13, origin: stand-in}
  - {id: 1 SF, side: South, type: airborne-commando, size: brigade, hex: 0202, cf: 2, ma: 6, origin: stand-in}
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 0404, cf: 3, ma: 6, origin: stand-in}
  - {id: 2 Cdo, side: North, type: commando, size: brigade, hex: 0503, cf: 3, ma: 6, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
exercise:
  goal:
    - {ask: unit, unit: 1 SF, expect: {hex: 0504}}
    - {ask: unit, unit: 1 Avn, expect: {hex: 0104}}
  solution: [{do: move, units: [1 Avn], hexes: [0103, 0203, 0202]}, {do: lift, units: [1 SF], hexes: [0302, 0403, 0404, 0504]}, {do: move, units: [1 Avn], hexes: [0404, 0304, 0204, 0104]}]
  rules: [9.3]
  explain: Fetching and carrying fit within <from ma=13> MP, and the flight home within <from ma=26>.
  hints:
    - Fly 1 Avn to 0202 first. Then choose Carry by helicopter, and click 1 SF.
  wrong:
    - play: [{do: move, units: [1 SF], hexes: [0203]}, {do: move, units: [1 Avn], hexes: [0204, 0203]}, {do: lift, units: [1 SF], hexes: [0303, 0404, 0504]}]
      because: A passenger may not walk to meet its helicopter (9.3).
