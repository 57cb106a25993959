format: 1
game: yalu
title: Attacking in another direction
prompt: The Marines are a <counter 1Mar cf=12>-<from ma=6> division, and are marked isolated. How many MP have they?
map:
  corners: [0101, 0705]
  terrain: {mountain: [0201, 0302, 0202, 0605], rough: [0303, 0504, 0402]}
units:
  - {id: 1Mar, side: UN, nation: US, type: marine, hex: 0403, cf: 12, isolated: true}
  - {id: 79, side: Communist, nation: PVA, hex: 0303, cf: 4, army: 27}
  - {id: 58, side: Communist, nation: PVA, hex: 0504, cf: 4, army: 20}
questions:
  - {ask: unit, unit: 1Mar, expect: {allowance: 6}}
exercise:
  key: allowance
  rules: [5.3.3]
  hints:
    - The two sides suffer differently.
  wrong:
    - {answer: 3, because: Only Communist units are halved (5.3.3).}
