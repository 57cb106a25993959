format: 1
game: yalu
title: Caught in the open
prompt: The US 2nd is bugging out, and has just entered 0403. Both Chinese divisions fire together. On which column?
map:
  corners: [0101, 0705]
  terrain: {rough: [0201, 0302, 0303], mountain: [0101, 0301]}
units:
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10}
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0504, cf: 5, army: 38}
questions:
  - {ask: attack, attackers: [112, 113], targets: [0403], kind: bug-out, expect: {column: "2:1"}}
exercise:
  key: column
  rules: [9.4.6]
  hints:
    - Their printed factors come to <from cf=10>, but this is no ordinary fire.
  wrong:
    - {answer: "1:1", because: Fire at a bug-out is doubled (9.4.6).}
