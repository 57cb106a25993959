format: 1
game: yalu
title: Task force
prompt: It is Dec I. May this US battalion bug out?
map:
  corners: [0101, 0705]
  terrain: {rough: [0201, 0302, 0303], mountain: [0101, 0301]}
units:
  - {id: 1/32/7, side: UN, nation: US, size: battalion, hex: 0403, cf: 1}
  - {id: 79, side: Communist, nation: PVA, hex: 0303, cf: 4, army: 27}
questions:
  - {ask: bug-out, unit: 1/32/7, expect: {legal: false}}
exercise:
  key: legal
  rules: [9.4.1]
  hints:
    - Look at its size.
  wrong:
    - {answer: true, because: "Only regiments, brigades and divisions may bug out (9.4.1)."}
