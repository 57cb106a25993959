format: 1
game: yalu
title: American tanks
prompt: Three ROK divisions share 0302 with a US tank unit. Is that legal?
map:
  corners: [0101, 0604]
  terrain: {rough: [0101, 0201, 0504]}
units:
  - {id: ROK6, side: UN, nation: ROK, hex: 0302, cf: 4}
  - {id: ROK7, side: UN, nation: ROK, hex: 0302, cf: 4}
  - {id: ROK8, side: UN, nation: ROK, hex: 0302, cf: 4}
  - {id: TK1, side: UN, nation: US, type: tank, size: battalion, hex: 0302, cf: 1}
questions:
  - {ask: stack, hex: 0302, expect: {legal: true}}
exercise:
  key: legal
  rules: [7.2.2]
  explain: A single US infantry battalion in place of the tanks would bring the limit down to two.
  hints:
    - Do support units count for anything in stacking?
  wrong:
    - {answer: false, because: Support units do not spoil an all-ROK stack (7.2.2).}
