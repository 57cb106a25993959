format: 1
game: inchon
title: Across the neck
prompt: The only land between 1/5 and Inchon is a neck one hex wide. No enemy stands on it. Can 1/5 trace **supply**?
map: {corners: [0101, 0704], terrain: {urban: [0102], deep-sea: [0401, 0403, 0404]}, places: {inchon: [0102]}, labels: {0102: Inchon}}
control: {UN: [0102]}
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0703, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0301, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: supply, unit: 1/5, expect: {supplied: false}}
exercise:
  rules: [5.5]
  key: supplied
  explain: A friendly unit in 0402 and another in 0302 would open the line again.
  hints:
    - Which hexes does 1/22 watch?
  wrong:
    - answer: true
      because: The neck, 0402, is in the zone of 1/22, and a line cannot pass through an empty zone hex.
