format: 1
game: inchon
title: Clear the quay
like: inchon/new-units/port
prompt: Three ROK battalions and the guns of 1/11 have landed on top of 1/5. Make Inchon's stack **legal**, but keep 1/11 and 1/5 in the port.
phase: movement
phases: 1
schedule: []
units:
  - {id: 1/5, side: UN, type: marine, hex: 0203, cf: 7, pr: 5, ma: 10}
  - {id: 1/1K, side: UN, type: marine, formation: rok-marine, hex: 0203, cf: 4, pr: 3, ma: 10, arrived: 3}
  - {id: 2/1K, side: UN, type: marine, formation: rok-marine, hex: 0203, cf: 4, pr: 3, ma: 10, arrived: 3}
  - {id: 3/1K, side: UN, type: marine, formation: rok-marine, hex: 0203, cf: 4, pr: 3, ma: 10, arrived: 3}
  - {id: 1/11, side: UN, type: artillery, formation: 1-marine, hex: 0203, cf: 3, pr: 5, ma: 10, range: 7, arrived: 3}
  - {id: 2/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0504, cf: 5, pr: 3, ma: 8}
exercise:
  goal:
    - {ask: stack, hex: 0203, expect: {legal: true}}
    - {ask: stack, hex: 0303, expect: {legal: true}}
    - {ask: unit, unit: 1/11, expect: {hex: 0203}}
    - {ask: unit, unit: 1/5, expect: {hex: 0203}}
  rules: [8.1, 9.2]
  solution: [{do: move, units: [1/1K, 2/1K], hexes: [0302]}]
  explain: New units move at once, with all their points. Expect this chore on most early turns.
  hints: ["Artillery battalions count too, so there are five in the hex.", "Two must leave, and not both to 0303."]
  wrong:
    - play: [{do: move, units: [1/1K, 2/1K], hexes: [0303]}]
      because: That only moves the jam. 0303 now holds four battalions.
