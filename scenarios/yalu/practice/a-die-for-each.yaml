format: 1
game: yalu
title: A die for each
prompt: Two air units bombard the three divisions in 0402. How many dice are rolled?
turn: 7
side: UN
phase: bombardment
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0404, cf: 10}
questions:
  - {ask: bombard, target: 0402, air: 2, expect: {factors: 2}}
exercise:
  options:
    - {text: Two, because: The factors are totalled to find the column (13.5.2).}
    - {text: Six, because: "The factors fire together, once at each unit (13.5.2)."}
    - {text: Three, right: true}
    - {text: One, because: Each unit in the hex is rolled for (13.5.2).}
  rules: [13.5.2, 13.5]
  hints:
    - The factors pick the column.
