format: 1
game: inchon
title: Seize the airfield
like: inchon/variants/raid
prompt: Land the SAG, and **take Kimpo** in this Movement Phase.
show: []
units:
  - {id: 1/226, side: NKPA, type: marine, hex: 0203, cf: 2, back-cf: 4, pr: 2, ma: 8, reduced: true}
  - {id: 1/107S, side: NKPA, type: security, hex: 0502, cf: 3, pr: 2, ma: 8}
  - {id: 2/107S, side: NKPA, type: security, hex: 0504, cf: 3, pr: 2, ma: 8}
  - {id: 3/107S, side: NKPA, type: security, hex: 0704, cf: 3, pr: 2, ma: 8}
exercise:
  goal:
    - {ask: hex, hex: 0703, expect: {control: UN}}
  rules: [17.3]
  solution: [{do: raid, hexes: [0204]}, {do: move, units: [SAG], hexes: [0303, 0403, 0503, 0603, 0703]}]
  explain: Any other unit would have stopped in the first zone. Inland, though, the SAG needs a supply line like anyone else.
  hints: [Any coastal hex with no enemy in it will do., The SAG ignores NKPA zones.]
  wrong:
    - play: [{do: raid, hexes: [0203]}]
      because: It cannot make an opposed landing (17.3F).
