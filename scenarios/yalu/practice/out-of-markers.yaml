format: 1
game: yalu
title: Out of markers
prompt: Every artillery marker in the box is on the map already, and the Communists still have 5 ASP. May they buy artillery for this supplied attack too?
turn: 7
side: Communist
phase: designation
asp: 5
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
questions:
  - {ask: attack, attackers: [112, 113], targets: [0403], artillery: 2, expect: {legal: true}}
exercise:
  key: legal
  rules: [11.6]
  hints:
    - What limits Communist artillery?
  wrong:
    - answer: false
      because: ASP are the limit, and the number of markers is not (11.6).
