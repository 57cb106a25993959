format: 1
game: inchon
title: A new face
prompt: These are the commandos of the Special Activities Group. How many **movement points** do they have?
map:
  corners: [0101, 0403]
  terrain: {hill: [0401, 0301]}
units:
  - {id: SAG, side: UN, type: commando, hex: 0202, cf: 3, pr: 5, ma: 12}
questions:
  - {ask: unit, unit: SAG, expect: {allowance: 12}}
exercise:
  key: allowance
  rules: [2.11]
  explain: Strength <counter SAG cf=3>, quality <counter SAG pr=5>, and <counter SAG ma=12> movement points.
  hints:
    - "The numbers run strength, quality, speed."
  wrong:
    - {answer: 3, because: "The first number is strength in battle."}
    - {answer: 5, because: "The middle number is quality."}
