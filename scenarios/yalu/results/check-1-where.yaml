format: 1
game: yalu
title: Where can it go?
prompt: The ROK 7th has suffered an NR. Pick every hex where its retreat may end.
map:
  corners: [0101, 0706]
  terrain: {rough: [0302, 0202, 0601], mountain: [0101, 0201, 0505]}
units:
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0502, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0405, cf: 10}
  - {id: US25, side: UN, nation: US, hex: 0405, cf: 10}
questions:
  - {ask: retreats, unit: ROK7, expect: {hexes: [0305, 0505, 0603, 0604]}}
exercise:
  key: hexes
  rules: [10.3.5, 7.2.7, 8.3.3]
  hints:
    - Only 0404 and 0504 are free of zones for the first step.
    - Is there room in every hex beyond them?
  wrong:
    - {answer: [0305, 0405, 0505, 0603, 0604], because: Two divisions already fill 0405 (7.2.7).}
    - {answer: [0305, 0603, 0604], because: Mountains do not bar a retreat.}
