format: 1
game: yalu
title: Four divisions
prompt: Three divisions of the 38th Army share 0302 with a North Korean division. Is that legal?
map:
  corners: [0101, 0604]
  terrain: {rough: [0201, 0301, 0302, 0401]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: NK5, side: Communist, nation: NKPA, hex: 0302, cf: 2}
questions:
  - {ask: stack, hex: 0302, expect: {legal: false}}
exercise:
  key: legal
  rules: [7.1.1]
  hints:
    - When may there be more than three?
  wrong:
    - {answer: true, because: "More than three must all be of one Chinese army, and NK5 is not (7.1.1)."}
