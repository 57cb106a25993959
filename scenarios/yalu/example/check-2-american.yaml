format: 1
game: yalu
title: If it had been American
prompt: Suppose a US regiment held 1113, and scored the same NR. Could NK5 retreat by 1012 to 1011?
like: yalu/example/check-1-missed
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 1113, cf: 3}
  - {id: 58, side: Communist, nation: PVA, hex: 1012, cf: 4, army: 20}
  - {id: 59, side: Communist, nation: PVA, hex: 1012, cf: 4, army: 20}
  - {id: 60, side: Communist, nation: PVA, hex: 1013, cf: 4, army: 20}
  - {id: 89, side: Communist, nation: PVA, hex: 1013, cf: 4, army: 20}
  - {id: NK5, side: Communist, nation: NKPA, hex: 1013, cf: 2}
questions:
  - {ask: retreat, unit: NK5, path: [1012, 1011], expect: {open: false}}
exercise:
  key: open
  rules: [8.2.5]
  hints:
    - Whose zone covers 1012 now?
  wrong:
    - {answer: true, because: A US zone reaches into a hex that Communists hold (8.2.5).}
