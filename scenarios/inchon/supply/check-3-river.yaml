format: 1
game: inchon
title: The wrong bank
prompt: No ferry is left on the Han. Both tank units belong to the 105th Tank Division. Pick every red unit that **cannot** trace a line.
map:
  corners: [0101, 0806]
  terrain: {hill: [0101, 0201, 0204, 0304]}
  hexsides:
    han: [0501/0601, 0501/0602, 0502/0602, 0502/0603, 0503/0603, 0503/0604, 0504/0604, 0504/0605, 0505/0605, 0505/0606, 0506/0606]
  routes: {road: [[0701, 0702, 0803]]}
units:
  - {id: 1/107, side: NKPA, type: armor, formation: 105-tank, hex: 0203, cf: 4, pr: 4, ma: 12}
  - {id: 2/107, side: NKPA, type: armor, formation: 105-tank, hex: 0402, cf: 4, pr: 4, ma: 12}
  - {id: 1/70, side: NKPA, hex: 0405, cf: 5, pr: 3, ma: 8}
  - {id: 1/22, side: NKPA, hex: 0705, cf: 5, pr: 3, ma: 8}
questions:
  - {ask: cut-off, side: NKPA, expect: {hexes: [0402, 0405]}}
exercise:
  key: hexes
  rules: [6.2, 6.5]
  explain: West of the river only the 105th's own rule helps, and only within three hexes of the south edge.
  hints:
    - "The road's exits are east of the Han. Who has another way?"
    - "Count from each tank unit straight down to row 06."
  wrong:
    - {answer: [0203, 0402, 0405], because: "1/107 is three hexes from the south edge, which is enough for the 105th (6.5)."}
    - {answer: [0402], because: "1/70 is not of the 105th, so the bare south edge does nothing for it."}
    - {answer: [0405], because: "2/107 is four hexes from the south edge, one too many (6.5)."}
