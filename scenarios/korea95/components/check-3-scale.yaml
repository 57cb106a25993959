format: 1
game: korea95
title: How far?
prompt: A hex is 12 km. How many **hexes** must 4 Inf travel to get from 5215 to Uijongbu, **5017**, as the crow flies?
map: {from: korea95, corners: [4813, 5320]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 5215, cf: 5, ma: 6}
questions:
  - {ask: distance, from: 5215, to: 5017, expect: {hexes: 3}}
exercise:
  key: hexes
  rules: [2.3]
  explain: Three hexes is 36 km.
  hints:
    - Count the hex where it arrives, but not the one where it starts.
  wrong:
    - answer: 4
      because: Do not count the starting hex, or add the rows to the columns. A slanting step changes both.
    - answer: 2
      because: It is two rows south, but also too far east for two steps.
