format: 1
game: yalu
title: See it coming
prompt: It is November IV, and the Chinese have just moved up. May the US 2nd bug out?
turn: 1
map:
  corners: [0101, 0605]
  terrain: {rough: [0302, 0201, 0401], mountain: [0501]}
  routes: {road: [[0303, 0304, 0305]]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0303, cf: 10}
questions:
  - {ask: bug-out, unit: US2, expect: {legal: false}}
exercise:
  key: legal
  rules: [19.2]
  hints:
    - One phase is missing from the first turn.
  wrong:
    - answer: true
      because: The first turn has no Bug-out Phase (19.2).
