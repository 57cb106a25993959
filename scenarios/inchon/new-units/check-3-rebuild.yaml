format: 1
game: inchon
title: Who can be rebuilt?
like: inchon/new-units/tanks
prompt: It is turn 7, and every red counter here is reduced. Pick the hexes of those that could take the NKPA's replacement point.
turn: 7
control: {}
schedule: []
replacements: 5
units:
  - {id: 1/87, side: NKPA, hex: 0402, cf: 3, back-cf: 5, pr: 3, ma: 8, reduced: true}
  - {id: 2/87, side: NKPA, hex: 0203, cf: 3, back-cf: 5, pr: 3, ma: 8, reduced: true, oos: 1}
  - {id: 1/107S, side: NKPA, type: security, hex: 0603, cf: 3, pr: 2, ma: 8, reduced: true}
  - {id: 1/107, side: NKPA, type: armor, formation: 105-tank, hex: 0504, cf: 4, pr: 4, ma: 12, reduced: true}
  - {id: 1/206, side: NKPA, type: mechanized-infantry, hex: 0704, cf: 2, back-cf: 4, pr: 4, ma: 12, reduced: true}
questions:
  - {ask: replacements, side: NKPA, expect: {hexes: [0402, 0704]}}
exercise:
  key: hexes
  rules: [7.13]
  explain: Infantry and mechanized infantry, if in supply. There is only one point, so red must choose between them.
  hints: [Only two types of unit qualify (7.13D)., Look for a supply marker.]
  wrong:
    - {answer: [0203, 0402, 0704], because: 2/87 is out of supply (7.13A).}
    - {answer: [0402], because: Mechanized infantry qualifies too (7.13D).}
    - {answer: [0402, 0504, 0704], because: Tanks never take replacements (7.13E).}
