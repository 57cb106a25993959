format: 1
game: inchon
title: Across the Han
prompt: 1/22 is shocked and out of supply, and Marines face it across the Han. May it start to dig?
turn: 6
side: NKPA
phase: movement
map:
  corners: [0101, 0705]
  terrain: {urban: [0603, 0703], hill: [0503, 0502]}
  hexsides: {han: [0401/0501, 0402/0501, 0402/0502, 0403/0502, 0403/0503, 0404/0503, 0404/0504, 0405/0504, 0405/0505]}
units:
  - {id: 1/22, side: NKPA, hex: 0503, cf: 5, pr: 3, ma: 8, shocked: true, oos: 2}
  - {id: 1/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
questions:
  - {ask: build, unit: 1/22, expect: {legal: true, cites: 13.3E}}
exercise:
  key: legal
  rules: [13.3]
  explain: The Han, the sea and a ferry all keep an enemy from interfering. A minor river does not.
  hints: [Take the three troubles one at a time. Does any of them matter?]
  wrong:
    - {answer: false, because: "An enemy across the Han does not count (13.3A), and nor do shock and supply (13.3E)."}
