format: 1
game: yalu
title: Not for everyone
prompt: Walker still commands. May the ROK 7th bug out?
turn: 7
side: Communist
phase: bug-out
map:
  corners: [0101, 0706]
  terrain: {sea: [0101-0206, 0601-0706], rough: [0301, 0501]}
units:
  - {id: ROK7, side: UN, nation: ROK, hex: 0402, cf: 4}
  - {id: 112, side: Communist, nation: PVA, hex: 0401, cf: 5, army: 38}
questions:
  - {ask: bug-out, unit: ROK7, expect: {legal: false}}
exercise:
  key: legal
  rules: [9.4.1]
  hints:
    - Look at its nation.
  wrong:
    - answer: true
      because: ROK units never bug out (9.4.1).
