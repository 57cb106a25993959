format: 1
game: inchon
title: Beyond the hills
prompt: The UN holds Inchon, and there is no road. Can 1/5 trace a supply line?
map:
  corners: [0101, 1204]
  terrain: {urban: [0102], hill: [0501, 0502, 0503, 0504, 0602, 0603, 0702, 0703]}
  hexsides:
    minor-river: [0901/1001, 0901/1002, 0902/1002, 0902/1003, 0903/1003, 0903/1004, 0904/1004]
  places: {inchon: [0102]}
  labels: {0102: Inchon}
control: {UN: [0102]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 1102, cf: 7, pr: 5, ma: 10}
questions:
  - {ask: supply, unit: 1/5, expect: {supplied: true}}
exercise:
  key: supplied
  rules: [6.2]
  explain: Ten hexes, the most allowed. Hills and streams add nothing.
  hints:
    - "Count the steps from the unit to the port. Each column is one."
  wrong:
    - {answer: false, because: "Count hexes, not movement points, and leave out the source's own hex (6.2D)."}
