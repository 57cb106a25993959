format: 1
game: inchon
title: One beach
prompt: Option 16.5 is in force, and red holds Inchon. Get the out-of-supply markers off **two battalions** in this phase.
like: inchon/options/beach
turn: 3
units:
  - {id: 1/22, side: NKPA, hex: 1610, cf: 5, pr: 3, ma: 8}
  - {id: 3/5, side: UN, type: marine, formation: 1-marine, hex: 1510, cf: 7, pr: 5, ma: 10, oos: 1}
  - {id: 1/1, side: UN, type: marine, formation: 1-marine, hex: 1710, cf: 7, pr: 5, ma: 10, oos: 1}
  - {id: 2/1, side: UN, type: marine, formation: 1-marine, hex: 1710, cf: 7, pr: 5, ma: 10, oos: 1}
  - {id: 3/1, side: UN, type: marine, formation: 1-marine, hex: 1811, cf: 7, pr: 5, ma: 10, oos: 1}
exercise:
  rules: [16.5]
  goal: [{ask: unit, unit: 1/1, expect: {oos: 0}}, {ask: unit, unit: 2/1, expect: {oos: 0}}]
  solution: [{do: supply, hexes: [1710]}]
  explain: The landing ships feed everyone in one coastal hex, and no one else.
  hints:
    - The choice is of a hex, and not of a unit.
  wrong:
    - play: [{do: supply, hexes: [1510]}]
      because: That feeds only the one battalion on the island.
    - play: [{do: supply, hexes: [1811]}]
      because: The hex must be on the coast.
