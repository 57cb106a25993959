format: 1
game: yalu
title: Out of reach?
prompt: The artillery's factor is <counter ART1 cf=2>, and the 112th is two hexes away. May it bombard?
map:
  corners: [0101, 0605]
  terrain: {rough: [0302, 0301, 0201]}
units:
  - {id: US3, side: UN, nation: US, hex: 0404, cf: 10}
  - {id: ART1, side: UN, nation: US, type: artillery, size: battalion, hex: 0404, cf: 2}
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
questions:
  - {ask: bombard, target: 0402, support: [ART1], expect: {legal: false}}
exercise:
  key: legal
  rules: [13.5.1]
  hints:
    - For which support units is the factor also a range?
  wrong:
    - {answer: true, because: Only ships have a range. Artillery must be next to its target (13.5.1).}
