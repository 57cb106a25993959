format: 1
game: inchon
title: Take the port unhurt
like: inchon/invasion/evening
prompt: The die will be a 6, the worst. Take Inchon **without losing a step**. You play red's losses too.
air-points: 0
dice: [6]
units:
  - {id: 1/226, side: NKPA, type: marine, hex: 1610, cf: 4, back-cf: 2, pr: 2, ma: 8}
  - {id: 2/918, side: NKPA, type: coastal-artillery, size: battery, hex: 1610, cf: 2, back-cf: 4, pr: 2, ma: 0, range: 4, reduced: true}
  - {id: Jamaica, side: UN, type: cl, hex: 1408, cf: 8, range: 15}
  - {id: LSMR401, side: UN, type: lsmr, hex: 1612, cf: 6, range: 3}
  - {id: 3/5, side: UN, type: marine, formation: 1-marine, hex: 1510, cf: 7, pr: 5, ma: 10}
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 1509, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, formation: 1-marine, hex: 1509, cf: 7, pr: 5, ma: 10}
exercise:
  goal:
    - {ask: hex, hex: 1610, expect: {control: UN}}
    - {ask: unit, unit: 1/5, expect: {steps: 2}}
    - {ask: unit, unit: 2/5, expect: {steps: 2}}
    - {ask: unit, unit: 3/5, expect: {steps: 2}}
  rules: [14.6, 14.7]
  solution:
    - {do: attack, units: [1/5, 2/5, 3/5], hexes: [1610]}
    - {do: support, units: [Jamaica, LSMR401]}
    - {roll: 6}
    - {do: lose, units: [2/918]}
    - {do: lose, units: [1/226]}
    - {do: lose, units: [1/226]}
  explain: Even halved by the causeway, 3/5 lifts <from cf back-cf=28> to <from cf back-cf=31>, and the column from <from cf back-cf=3:1> to <from cf back-cf=4:1>.
  hints: [You need the <from cf back-cf=4:1> column after shifts., Who else is next to Inchon?]
  wrong:
    - play:
        - {do: attack, units: [1/5, 2/5], hexes: [1610]}
        - {do: support, units: [Jamaica, LSMR401]}
        - {roll: 6}
        - {do: lose, units: [2/918]}
        - {do: lose, units: [1/226]}
        - {do: lose, units: [1/226]}
        - {do: lose, units: [1/5]}
      because: A landing that wins must pay its own result in steps (14.6B).
