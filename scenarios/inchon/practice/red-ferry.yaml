format: 1
game: inchon
title: Red's ferry
prompt: No UN unit has reached this ferry. May red's **tanks** cross the Han by it, with no engineers near?
side: NKPA
phase: movement
map: {corners: [0101, 0705], hexsides: {han: [0401/0501, 0402/0501, 0402/0502, 0403/0502, 0404/0503, 0404/0504, 0405/0504, 0405/0505], nkpa-ferry: [0403/0503]}}
units:
  - {id: 1/42, side: NKPA, type: armor, size: company, hex: 0503, cf: 2, pr: 3, ma: 12}
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0102, cf: 7, pr: 5, ma: 10}
questions:
  - {ask: move, unit: 1/42, path: [0403], expect: {legal: true}}
exercise:
  rules: [9.7]
  key: legal
  explain: Red's ferries carry any red unit, until a UN unit comes beside them.
  hints:
    - Whose ferries need engineers?
  wrong:
    - answer: false
      because: It is the UN's ferries that need an engineer for vehicles (9.8C).
