format: 1
game: inchon
title: Rebuilt in the line
prompt: 3/5 is reduced, in supply and **next to the enemy**. The UN has points left. May it take a replacement point where it stands?
phase: new-units
replacements: 5
map: {corners: [0101, 0705], places: {airfield: [0203]}}
control: {UN: [0203]}
units:
  - {id: 3/5, side: UN, type: marine, formation: 1-marine, hex: 0403, cf: 4, pr: 5, ma: 10, back-cf: 7, reduced: true}
  - {id: 1/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: replacement, unit: 3/5, expect: {legal: true}}
exercise:
  rules: [7.12]
  key: legal
  explain: One point flips it to full strength, in its own hex.
  hints:
    - What does the rule ask of the unit, beyond its type and its supply?
  wrong:
    - answer: false
      because: Many games make a unit leave the line to rebuild. This one does not.
